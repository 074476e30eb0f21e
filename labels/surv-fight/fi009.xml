<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi009.mp4</name>
      <size>57</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>56</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi009.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="365" ytl="230" xbr="499" ybr="335" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="365" ytl="230" xbr="499" ybr="335" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="352" ytl="191" xbr="499" ybr="331" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="288" ytl="180" xbr="461" ybr="317" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="218" ytl="112" xbr="378" ybr="299" />
    <box frame="56" outside="0" occluded="0" keyframe="1" xtl="218" ytl="112" xbr="378" ybr="299" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="307" ytl="72" xbr="416" ybr="191" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="307" ytl="72" xbr="416" ybr="191" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="352" ytl="86" xbr="467" ybr="187" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="365" ytl="119" xbr="467" ybr="187" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="371" ytl="108" xbr="474" ybr="209" />
    <box frame="56" outside="0" occluded="0" keyframe="1" xtl="371" ytl="108" xbr="474" ybr="209" />
  </track>
</annotations>
