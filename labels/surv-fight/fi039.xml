<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi039.mp4</name>
      <size>46</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>45</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi039.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="352" ytl="113" xbr="495" ybr="359" />
    <box frame="5" outside="0" occluded="0" keyframe="1" xtl="352" ytl="113" xbr="495" ybr="359" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="328" ytl="117" xbr="469" ybr="359" />
    <box frame="28" outside="0" occluded="0" keyframe="1" xtl="347" ytl="124" xbr="460" ybr="337" />
    <box frame="40" outside="0" occluded="0" keyframe="1" xtl="339" ytl="108" xbr="450" ybr="326" />
    <box frame="45" outside="0" occluded="0" keyframe="1" xtl="339" ytl="108" xbr="450" ybr="326" />
  </track>
</annotations>
