<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi002.mp4</name>
      <size>63</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>62</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi002.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="207" xbr="112" ybr="344" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="0" ytl="207" xbr="112" ybr="344" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="0" ytl="202" xbr="134" ybr="346" />
    <box frame="39" outside="0" occluded="0" keyframe="1" xtl="12" ytl="192" xbr="145" ybr="345" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="10" ytl="194" xbr="144" ybr="346" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="10" ytl="194" xbr="144" ybr="346" />
  </track>
</annotations>
