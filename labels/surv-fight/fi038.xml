<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi038.mp4</name>
      <size>51</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>50</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi038.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="339" ytl="34" xbr="474" ybr="266" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="339" ytl="34" xbr="474" ybr="266" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="348" ytl="29" xbr="452" ybr="259" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="351" ytl="34" xbr="434" ybr="259" />
    <box frame="44" outside="0" occluded="0" keyframe="1" xtl="326" ytl="22" xbr="480" ybr="220" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="326" ytl="22" xbr="480" ybr="220" />
  </track>
</annotations>
