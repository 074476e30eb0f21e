<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi119.mp4</name>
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
      <source>fi119.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="245" ytl="83" xbr="379" ybr="209" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="245" ytl="83" xbr="379" ybr="209" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="254" ytl="76" xbr="384" ybr="198" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="245" ytl="68" xbr="365" ybr="187" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="221" ytl="72" xbr="317" ybr="191" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="221" ytl="72" xbr="317" ybr="191" />
  </track>
</annotations>
