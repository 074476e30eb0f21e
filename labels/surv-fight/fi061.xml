<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi061.mp4</name>
      <size>131</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>130</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi061.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="317" ytl="158" xbr="427" ybr="324" />
    <box frame="16" outside="0" occluded="0" keyframe="1" xtl="266" ytl="144" xbr="431" ybr="320" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="331" ytl="144" xbr="461" ybr="306" />
    <box frame="81" outside="0" occluded="0" keyframe="1" xtl="294" ytl="142" xbr="425" ybr="306" />
    <box frame="114" outside="0" occluded="0" keyframe="1" xtl="288" ytl="137" xbr="384" ybr="245" />
    <box frame="130" outside="0" occluded="0" keyframe="1" xtl="288" ytl="137" xbr="384" ybr="245" />
  </track>
</annotations>
