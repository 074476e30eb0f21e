<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi125.mp4</name>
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
      <source>fi125.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="62" ytl="46" xbr="156" ybr="229" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="62" ytl="46" xbr="156" ybr="229" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="47" ytl="43" xbr="141" ybr="216" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="32" ytl="43" xbr="153" ybr="209" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="32" ytl="36" xbr="165" ybr="220" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="32" ytl="36" xbr="165" ybr="220" />
  </track>
</annotations>
