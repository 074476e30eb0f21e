<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi028.mp4</name>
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
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi028.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="264" ytl="130" xbr="422" ybr="302" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="264" ytl="130" xbr="422" ybr="302" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="274" ytl="126" xbr="398" ybr="288" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="288" ytl="162" xbr="422" ybr="324" />
    <box frame="44" outside="0" occluded="0" keyframe="1" xtl="317" ytl="180" xbr="432" ybr="331" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="317" ytl="180" xbr="432" ybr="331" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="259" ytl="86" xbr="346" ybr="209" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="259" ytl="86" xbr="346" ybr="209" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="230" ytl="90" xbr="336" ybr="187" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="206" ytl="68" xbr="307" ybr="166" />
    <box frame="44" outside="0" occluded="0" keyframe="1" xtl="192" ytl="72" xbr="298" ybr="166" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="192" ytl="72" xbr="298" ybr="166" />
  </track>
</annotations>
