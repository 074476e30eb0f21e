<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi078.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi078.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="186" ytl="140" xbr="262" ybr="270" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="186" ytl="140" xbr="262" ybr="270" />
    <box frame="29" outside="0" occluded="0" keyframe="1" xtl="179" ytl="151" xbr="256" ybr="270" />
    <box frame="48" outside="0" occluded="0" keyframe="1" xtl="179" ytl="140" xbr="262" ybr="259" />
    <box frame="68" outside="0" occluded="0" keyframe="1" xtl="198" ytl="133" xbr="333" ybr="252" />
    <box frame="77" outside="0" occluded="0" keyframe="1" xtl="198" ytl="133" xbr="333" ybr="252" />
  </track>
</annotations>
