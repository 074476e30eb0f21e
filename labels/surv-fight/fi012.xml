<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi012.mp4</name>
      <size>65</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>64</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi012.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="160" ytl="40" xbr="352" ybr="180" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="160" ytl="40" xbr="352" ybr="180" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="179" ytl="32" xbr="307" ybr="166" />
    <box frame="40" outside="0" occluded="0" keyframe="1" xtl="186" ytl="29" xbr="301" ybr="151" />
    <box frame="56" outside="0" occluded="0" keyframe="1" xtl="192" ytl="29" xbr="294" ybr="180" />
    <box frame="64" outside="0" occluded="0" keyframe="1" xtl="192" ytl="29" xbr="294" ybr="180" />
  </track>
</annotations>
