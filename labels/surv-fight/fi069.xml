<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi069.mp4</name>
      <size>107</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>106</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi069.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="166" ytl="187" xbr="819" ybr="720" />
    <box frame="13" outside="0" occluded="0" keyframe="1" xtl="166" ytl="187" xbr="819" ybr="720" />
    <box frame="40" outside="0" occluded="0" keyframe="1" xtl="384" ytl="43" xbr="973" ybr="720" />
    <box frame="66" outside="0" occluded="0" keyframe="1" xtl="538" ytl="72" xbr="1075" ybr="720" />
    <box frame="93" outside="0" occluded="0" keyframe="1" xtl="422" ytl="14" xbr="1075" ybr="720" />
    <box frame="106" outside="0" occluded="0" keyframe="1" xtl="422" ytl="14" xbr="1075" ybr="720" />
  </track>
</annotations>
