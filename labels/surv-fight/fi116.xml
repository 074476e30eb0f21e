<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi116.mp4</name>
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
      <source>fi116.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="187" ytl="58" xbr="278" ybr="216" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="187" ytl="58" xbr="278" ybr="216" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="197" ytl="58" xbr="278" ybr="216" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="202" ytl="58" xbr="288" ybr="230" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="197" ytl="54" xbr="317" ybr="259" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="197" ytl="54" xbr="346" ybr="281" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="202" ytl="54" xbr="365" ybr="288" />
  </track>
</annotations>
