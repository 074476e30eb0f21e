<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi057.mp4</name>
      <size>60</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>59</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi057.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="482" ytl="1" xbr="1278" ybr="712" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="482" ytl="1" xbr="1278" ybr="712" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="474" ytl="3" xbr="1276" ybr="712" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="370" ytl="1" xbr="1280" ybr="710" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="448" ytl="0" xbr="1280" ybr="720" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="448" ytl="0" xbr="1280" ybr="720" />
  </track>
</annotations>
