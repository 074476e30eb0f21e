<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi090.mp4</name>
      <size>56</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>55</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1920</width>
        <height>1080</height>
      </original_size>
      <source>fi090.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="1114" ytl="443" xbr="1574" ybr="756" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="1114" ytl="443" xbr="1574" ybr="756" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="1114" ytl="443" xbr="1574" ybr="756" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="1094" ytl="443" xbr="1574" ybr="734" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="1120" ytl="439" xbr="1550" ybr="700" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="1120" ytl="439" xbr="1550" ybr="700" />
  </track>
</annotations>
