<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi104.mp4</name>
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
        <width>640</width>
        <height>314</height>
      </original_size>
      <source>fi104.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="224" ytl="0" xbr="589" ybr="308" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="224" ytl="0" xbr="589" ybr="308" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="205" ytl="0" xbr="499" ybr="308" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="160" ytl="0" xbr="448" ybr="308" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="224" ytl="0" xbr="512" ybr="308" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="224" ytl="0" xbr="512" ybr="308" />
  </track>
</annotations>
