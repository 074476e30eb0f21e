<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi072.mp4</name>
      <size>91</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>90</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi072.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="320" ytl="410" xbr="474" ybr="706" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="320" ytl="410" xbr="474" ybr="706" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="307" ytl="410" xbr="640" ybr="706" />
    <box frame="34" outside="0" occluded="0" keyframe="1" xtl="307" ytl="410" xbr="653" ybr="706" />
    <box frame="45" outside="0" occluded="0" keyframe="1" xtl="320" ytl="439" xbr="640" ybr="713" />
    <box frame="56" outside="0" occluded="0" keyframe="1" xtl="320" ytl="454" xbr="589" ybr="720" />
    <box frame="68" outside="0" occluded="0" keyframe="1" xtl="320" ytl="454" xbr="666" ybr="720" />
    <box frame="79" outside="0" occluded="0" keyframe="1" xtl="333" ytl="432" xbr="614" ybr="713" />
    <box frame="90" outside="0" occluded="0" keyframe="1" xtl="333" ytl="410" xbr="653" ybr="713" />
  </track>
</annotations>
