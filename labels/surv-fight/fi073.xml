<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi073.mp4</name>
      <size>88</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>87</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi073.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="339" ytl="86" xbr="422" ybr="205" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="339" ytl="86" xbr="422" ybr="205" />
    <box frame="33" outside="0" occluded="0" keyframe="1" xtl="307" ytl="83" xbr="384" ybr="230" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="301" ytl="119" xbr="422" ybr="259" />
    <box frame="77" outside="0" occluded="0" keyframe="1" xtl="288" ytl="119" xbr="422" ybr="266" />
    <box frame="87" outside="0" occluded="0" keyframe="1" xtl="288" ytl="119" xbr="422" ybr="266" />
  </track>
</annotations>
