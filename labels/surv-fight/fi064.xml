<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi064.mp4</name>
      <size>104</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>103</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi064.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="125" ytl="108" xbr="192" ybr="220" />
    <box frame="13" outside="0" occluded="0" keyframe="1" xtl="125" ytl="108" xbr="192" ybr="220" />
    <box frame="39" outside="0" occluded="0" keyframe="1" xtl="139" ytl="108" xbr="221" ybr="245" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="134" ytl="108" xbr="221" ybr="259" />
    <box frame="91" outside="0" occluded="0" keyframe="1" xtl="110" ytl="148" xbr="389" ybr="328" />
    <box frame="103" outside="0" occluded="0" keyframe="1" xtl="115" ytl="148" xbr="422" ybr="331" />
  </track>
</annotations>
