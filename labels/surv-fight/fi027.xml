<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi027.mp4</name>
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
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi027.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="302" ytl="97" xbr="408" ybr="238" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="302" ytl="97" xbr="408" ybr="238" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="336" ytl="90" xbr="437" ybr="234" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="350" ytl="86" xbr="422" ybr="227" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="326" ytl="90" xbr="422" ybr="234" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="326" ytl="90" xbr="422" ybr="234" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="230" ytl="68" xbr="346" ybr="223" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="230" ytl="68" xbr="346" ybr="223" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="221" ytl="79" xbr="336" ybr="223" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="226" ytl="72" xbr="336" ybr="220" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="226" ytl="122" xbr="326" ybr="220" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="226" ytl="122" xbr="326" ybr="220" />
  </track>
</annotations>
