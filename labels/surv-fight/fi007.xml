<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi007.mp4</name>
      <size>44</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>43</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi007.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="333" ytl="180" xbr="480" ybr="295" />
    <box frame="5" outside="0" occluded="0" keyframe="1" xtl="333" ytl="180" xbr="480" ybr="295" />
    <box frame="16" outside="0" occluded="0" keyframe="1" xtl="333" ytl="176" xbr="461" ybr="295" />
    <box frame="27" outside="0" occluded="0" keyframe="1" xtl="346" ytl="180" xbr="486" ybr="288" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="346" ytl="180" xbr="486" ybr="288" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="346" ytl="180" xbr="486" ybr="288" />
  </track>
</annotations>
