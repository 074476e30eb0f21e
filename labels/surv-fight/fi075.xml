<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi075.mp4</name>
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
        <width>586</width>
        <height>480</height>
      </original_size>
      <source>fi075.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="205" ytl="24" xbr="451" ybr="480" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="205" ytl="24" xbr="451" ybr="480" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="70" ytl="67" xbr="516" ybr="480" />
    <box frame="58" outside="0" occluded="0" keyframe="1" xtl="123" ytl="96" xbr="428" ybr="480" />
    <box frame="82" outside="0" occluded="0" keyframe="1" xtl="193" ytl="72" xbr="563" ybr="480" />
    <box frame="93" outside="0" occluded="0" keyframe="1" xtl="193" ytl="72" xbr="563" ybr="480" />
  </track>
</annotations>
