<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi063.mp4</name>
      <size>142</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>141</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi063.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="115" ytl="133" xbr="216" ybr="274" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="139" ytl="111" xbr="221" ybr="271" />
    <box frame="53" outside="0" occluded="0" keyframe="1" xtl="167" ytl="110" xbr="241" ybr="264" />
    <box frame="88" outside="0" occluded="0" keyframe="1" xtl="165" ytl="98" xbr="250" ybr="238" />
    <box frame="124" outside="0" occluded="0" keyframe="1" xtl="128" ytl="111" xbr="192" ybr="232" />
    <box frame="141" outside="0" occluded="0" keyframe="1" xtl="128" ytl="111" xbr="192" ybr="232" />
  </track>
</annotations>
