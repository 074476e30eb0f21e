<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi098.mp4</name>
      <size>62</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>61</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1920</width>
        <height>1080</height>
      </original_size>
      <source>fi098.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="634" ytl="410" xbr="1728" ybr="950" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="634" ytl="410" xbr="1728" ybr="950" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="576" ytl="432" xbr="1766" ybr="961" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="595" ytl="486" xbr="1766" ybr="961" />
    <box frame="54" outside="0" occluded="0" keyframe="1" xtl="538" ytl="410" xbr="1728" ybr="961" />
    <box frame="61" outside="0" occluded="0" keyframe="1" xtl="538" ytl="410" xbr="1728" ybr="961" />
  </track>
</annotations>
