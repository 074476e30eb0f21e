<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi048.mp4</name>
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
      <source>fi048.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="376" ytl="85" xbr="449" ybr="213" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="376" ytl="85" xbr="449" ybr="213" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="389" ytl="79" xbr="471" ybr="246" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="392" ytl="117" xbr="511" ybr="266" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="397" ytl="112" xbr="550" ybr="331" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="397" ytl="112" xbr="550" ybr="331" />
  </track>
</annotations>
