<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi062.mp4</name>
      <size>116</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>115</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi062.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="230" ytl="115" xbr="350" ybr="238" />
    <box frame="14" outside="0" occluded="0" keyframe="1" xtl="197" ytl="97" xbr="293" ybr="241" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="157" ytl="110" xbr="241" ybr="238" />
    <box frame="72" outside="0" occluded="0" keyframe="1" xtl="154" ytl="138" xbr="218" ybr="264" />
    <box frame="101" outside="0" occluded="0" keyframe="1" xtl="145" ytl="119" xbr="209" ybr="261" />
    <box frame="115" outside="0" occluded="0" keyframe="1" xtl="120" ytl="126" xbr="206" ybr="274" />
  </track>
</annotations>
