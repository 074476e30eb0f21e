<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi120.mp4</name>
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
      <source>fi120.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="163" ytl="97" xbr="259" ybr="202" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="163" ytl="86" xbr="259" ybr="202" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="158" ytl="94" xbr="259" ybr="202" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="154" ytl="101" xbr="264" ybr="205" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="163" ytl="83" xbr="269" ybr="205" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="163" ytl="83" xbr="269" ybr="205" />
  </track>
</annotations>
