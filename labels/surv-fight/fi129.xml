<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi129.mp4</name>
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
      <source>fi129.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="216" ytl="198" xbr="422" ybr="356" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="216" ytl="198" xbr="422" ybr="356" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="182" ytl="202" xbr="408" ybr="349" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="173" ytl="205" xbr="322" ybr="356" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="173" ytl="205" xbr="307" ybr="356" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="173" ytl="205" xbr="307" ybr="356" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="240" ytl="90" xbr="370" ybr="205" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="240" ytl="90" xbr="370" ybr="205" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="240" ytl="83" xbr="346" ybr="198" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="240" ytl="86" xbr="331" ybr="191" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="245" ytl="90" xbr="336" ybr="191" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="245" ytl="90" xbr="336" ybr="191" />
  </track>
</annotations>
