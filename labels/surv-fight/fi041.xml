<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi041.mp4</name>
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
      <source>fi041.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="265" ytl="114" xbr="443" ybr="330" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="265" ytl="114" xbr="443" ybr="330" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="211" ytl="97" xbr="378" ybr="317" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="147" ytl="104" xbr="314" ybr="313" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="120" ytl="98" xbr="247" ybr="341" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="120" ytl="98" xbr="247" ybr="341" />
  </track>
</annotations>
