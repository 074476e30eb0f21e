<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi035.mp4</name>
      <size>47</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>46</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi035.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="60" ytl="66" xbr="187" ybr="246" />
    <box frame="5" outside="0" occluded="0" keyframe="1" xtl="60" ytl="66" xbr="187" ybr="246" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="68" ytl="67" xbr="186" ybr="247" />
    <box frame="29" outside="0" occluded="0" keyframe="1" xtl="74" ytl="76" xbr="187" ybr="246" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="67" ytl="75" xbr="188" ybr="248" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="67" ytl="75" xbr="188" ybr="248" />
  </track>
</annotations>
