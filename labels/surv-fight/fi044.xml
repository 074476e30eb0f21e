<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi044.mp4</name>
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
      <source>fi044.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="102" ytl="50" xbr="275" ybr="288" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="102" ytl="50" xbr="275" ybr="288" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="83" ytl="54" xbr="250" ybr="292" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="70" ytl="50" xbr="224" ybr="295" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="37" ytl="39" xbr="204" ybr="301" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="37" ytl="39" xbr="204" ybr="301" />
  </track>
</annotations>
