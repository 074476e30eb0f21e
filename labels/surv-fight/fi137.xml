<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi137.mp4</name>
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
      <source>fi137.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="137" xbr="128" ybr="234" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="0" ytl="133" xbr="134" ybr="230" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="0" ytl="137" xbr="141" ybr="223" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="0" ytl="137" xbr="154" ybr="223" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="0" ytl="130" xbr="166" ybr="223" />
  </track>
</annotations>
