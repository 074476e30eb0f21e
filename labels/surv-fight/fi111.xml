<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi111.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi111.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="141" ytl="115" xbr="294" ybr="238" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="141" ytl="115" xbr="294" ybr="238" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="64" ytl="108" xbr="211" ybr="230" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="19" ytl="104" xbr="166" ybr="230" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="0" ytl="137" xbr="115" ybr="230" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="0" ytl="137" xbr="115" ybr="230" />
  </track>
</annotations>
