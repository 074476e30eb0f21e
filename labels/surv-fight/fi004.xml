<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi004.mp4</name>
      <size>78</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>77</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi004.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="14" ytl="101" xbr="221" ybr="349" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="14" ytl="101" xbr="221" ybr="349" />
    <box frame="29" outside="0" occluded="0" keyframe="1" xtl="10" ytl="86" xbr="221" ybr="349" />
    <box frame="48" outside="0" occluded="0" keyframe="1" xtl="0" ytl="119" xbr="184" ybr="356" />
    <box frame="68" outside="0" occluded="0" keyframe="1" xtl="19" ytl="104" xbr="226" ybr="346" />
    <box frame="77" outside="0" occluded="0" keyframe="1" xtl="19" ytl="104" xbr="226" ybr="346" />
  </track>
</annotations>
