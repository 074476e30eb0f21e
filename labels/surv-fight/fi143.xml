<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi143.mp4</name>
      <size>60</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>59</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi143.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="378" ytl="65" xbr="486" ybr="288" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="378" ytl="65" xbr="486" ybr="288" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="358" ytl="76" xbr="467" ybr="220" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="371" ytl="97" xbr="474" ybr="227" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="352" ytl="58" xbr="493" ybr="212" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="352" ytl="58" xbr="493" ybr="212" />
  </track>
</annotations>
