<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi115.mp4</name>
      <size>50</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>49</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi115.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="72" ytl="65" xbr="173" ybr="173" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="96" ytl="61" xbr="178" ybr="173" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="101" ytl="61" xbr="221" ybr="191" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="144" ytl="58" xbr="259" ybr="187" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="168" ytl="65" xbr="288" ybr="176" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="168" ytl="65" xbr="312" ybr="176" />
  </track>
</annotations>
