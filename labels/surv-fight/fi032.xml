<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi032.mp4</name>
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
      <source>fi032.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="147" ytl="151" xbr="378" ybr="356" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="147" ytl="151" xbr="378" ybr="356" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="77" ytl="140" xbr="301" ybr="356" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="58" ytl="155" xbr="416" ybr="356" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="135" ytl="160" xbr="422" ybr="358" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="135" ytl="160" xbr="422" ybr="358" />
  </track>
</annotations>
