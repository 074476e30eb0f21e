<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi121.mp4</name>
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
      <source>fi121.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="187" xbr="82" ybr="342" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="0" ytl="187" xbr="82" ybr="342" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="0" ytl="155" xbr="202" ybr="349" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="43" ytl="173" xbr="221" ybr="346" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="86" ytl="166" xbr="230" ybr="342" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="86" ytl="166" xbr="230" ybr="342" />
  </track>
</annotations>
