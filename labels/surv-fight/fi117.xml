<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi117.mp4</name>
      <size>55</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>54</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi117.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="82" ytl="68" xbr="230" ybr="263" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="82" ytl="68" xbr="230" ybr="263" />
    <box frame="20" outside="0" occluded="0" keyframe="1" xtl="62" ytl="72" xbr="206" ybr="256" />
    <box frame="34" outside="0" occluded="0" keyframe="1" xtl="10" ytl="97" xbr="197" ybr="263" />
    <box frame="48" outside="0" occluded="0" keyframe="1" xtl="14" ytl="97" xbr="187" ybr="270" />
    <box frame="54" outside="0" occluded="0" keyframe="1" xtl="14" ytl="97" xbr="187" ybr="270" />
  </track>
</annotations>
