<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi059.mp4</name>
      <size>116</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>115</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi059.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="302" ytl="176" xbr="470" ybr="324" />
    <box frame="14" outside="0" occluded="0" keyframe="1" xtl="350" ytl="194" xbr="480" ybr="331" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="350" ytl="166" xbr="480" ybr="331" />
    <box frame="58" outside="0" occluded="0" keyframe="1" xtl="298" ytl="187" xbr="466" ybr="331" />
    <box frame="72" outside="0" occluded="0" keyframe="1" xtl="317" ytl="180" xbr="461" ybr="331" />
    <box frame="101" outside="0" occluded="0" keyframe="1" xtl="322" ytl="155" xbr="422" ybr="310" />
    <box frame="115" outside="0" occluded="0" keyframe="1" xtl="322" ytl="155" xbr="422" ybr="310" />
  </track>
</annotations>
