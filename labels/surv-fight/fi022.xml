<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi022.mp4</name>
      <size>50</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>49</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>626</width>
        <height>360</height>
      </original_size>
      <source>fi022.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="307" ytl="76" xbr="463" ybr="295" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="307" ytl="76" xbr="463" ybr="295" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="300" ytl="86" xbr="451" ybr="310" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="275" ytl="112" xbr="463" ybr="342" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="219" ytl="130" xbr="451" ybr="324" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="219" ytl="130" xbr="451" ybr="324" />
  </track>
</annotations>
