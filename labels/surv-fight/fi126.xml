<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi126.mp4</name>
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
        <width>636</width>
        <height>360</height>
      </original_size>
      <source>fi126.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="66" ytl="26" xbr="166" ybr="238" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="66" ytl="26" xbr="166" ybr="238" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="61" ytl="9" xbr="176" ybr="251" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="42" ytl="1" xbr="176" ybr="240" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="72" ytl="0" xbr="176" ybr="245" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="72" ytl="0" xbr="176" ybr="245" />
  </track>
</annotations>
