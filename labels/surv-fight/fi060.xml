<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi060.mp4</name>
      <size>94</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>93</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi060.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="317" ytl="187" xbr="437" ybr="324" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="269" ytl="158" xbr="422" ybr="313" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="202" ytl="144" xbr="384" ybr="317" />
    <box frame="58" outside="0" occluded="0" keyframe="1" xtl="230" ytl="140" xbr="374" ybr="313" />
    <box frame="82" outside="0" occluded="0" keyframe="1" xtl="264" ytl="158" xbr="422" ybr="299" />
    <box frame="93" outside="0" occluded="0" keyframe="1" xtl="307" ytl="169" xbr="456" ybr="324" />
  </track>
</annotations>
