<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi127.mp4</name>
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
      <source>fi127.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="102" ytl="108" xbr="273" ybr="313" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="102" ytl="108" xbr="273" ybr="313" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="134" ytl="83" xbr="299" ybr="338" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="134" ytl="83" xbr="312" ybr="356" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="159" ytl="94" xbr="293" ybr="356" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="159" ytl="94" xbr="293" ybr="356" />
  </track>
</annotations>
