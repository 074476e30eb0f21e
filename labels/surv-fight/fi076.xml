<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi076.mp4</name>
      <size>93</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>92</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>586</width>
        <height>480</height>
      </original_size>
      <source>fi076.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="164" ytl="130" xbr="586" ybr="480" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="164" ytl="130" xbr="586" ybr="480" />
    <box frame="34" outside="0" occluded="0" keyframe="1" xtl="146" ytl="72" xbr="516" ybr="480" />
    <box frame="58" outside="0" occluded="0" keyframe="1" xtl="23" ytl="0" xbr="539" ybr="480" />
    <box frame="81" outside="0" occluded="0" keyframe="1" xtl="53" ytl="58" xbr="574" ybr="480" />
    <box frame="92" outside="0" occluded="0" keyframe="1" xtl="53" ytl="58" xbr="574" ybr="480" />
  </track>
</annotations>
