<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi006.mp4</name>
      <size>48</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>47</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi006.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="230" ytl="54" xbr="326" ybr="173" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="230" ytl="54" xbr="326" ybr="173" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="186" ytl="65" xbr="301" ybr="173" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="160" ytl="50" xbr="346" ybr="173" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="256" ytl="65" xbr="403" ybr="180" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="256" ytl="65" xbr="403" ybr="180" />
  </track>
</annotations>
