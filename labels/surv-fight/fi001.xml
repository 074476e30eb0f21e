<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi001.mp4</name>
      <size>53</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>52</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi001.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="158" ytl="140" xbr="360" ybr="342" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="158" ytl="140" xbr="360" ybr="342" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="202" ytl="130" xbr="413" ybr="331" />
    <box frame="33" outside="0" occluded="0" keyframe="1" xtl="206" ytl="126" xbr="418" ybr="335" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="221" ytl="137" xbr="422" ybr="346" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="221" ytl="137" xbr="422" ybr="346" />
  </track>
</annotations>
