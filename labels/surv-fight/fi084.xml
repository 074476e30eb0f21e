<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi084.mp4</name>
      <size>87</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>86</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi084.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="147" ytl="126" xbr="261" ybr="352" />
    <box frame="10" outside="0" occluded="0" keyframe="1" xtl="147" ytl="126" xbr="261" ybr="352" />
    <box frame="32" outside="0" occluded="0" keyframe="1" xtl="137" ytl="45" xbr="367" ybr="307" />
    <box frame="54" outside="0" occluded="0" keyframe="1" xtl="90" ytl="173" xbr="307" ybr="263" />
    <box frame="76" outside="0" occluded="0" keyframe="1" xtl="141" ytl="146" xbr="249" ybr="239" />
    <box frame="86" outside="0" occluded="0" keyframe="1" xtl="141" ytl="146" xbr="249" ybr="239" />
  </track>
</annotations>
