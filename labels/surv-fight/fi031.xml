<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi031.mp4</name>
      <size>49</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>48</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi031.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="299" ytl="71" xbr="396" ybr="234" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="299" ytl="71" xbr="396" ybr="234" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="243" ytl="86" xbr="352" ybr="263" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="102" ytl="83" xbr="365" ybr="317" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="0" ytl="86" xbr="320" ybr="356" />
    <box frame="48" outside="0" occluded="0" keyframe="1" xtl="0" ytl="86" xbr="320" ybr="356" />
  </track>
</annotations>
