<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi122.mp4</name>
      <size>52</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>51</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>854</width>
        <height>480</height>
      </original_size>
      <source>fi122.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="410" ytl="125" xbr="572" ybr="240" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="410" ytl="125" xbr="572" ybr="240" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="436" ytl="134" xbr="598" ybr="245" />
    <box frame="32" outside="0" occluded="0" keyframe="1" xtl="461" ytl="134" xbr="632" ybr="269" />
    <box frame="45" outside="0" occluded="0" keyframe="1" xtl="478" ytl="144" xbr="683" ybr="288" />
    <box frame="51" outside="0" occluded="0" keyframe="1" xtl="478" ytl="144" xbr="683" ybr="288" />
  </track>
</annotations>
