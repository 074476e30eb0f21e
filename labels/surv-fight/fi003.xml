<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi003.mp4</name>
      <size>60</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>59</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi003.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="76" xbr="202" ybr="259" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="0" ytl="76" xbr="202" ybr="259" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="19" ytl="65" xbr="240" ybr="277" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="19" ytl="68" xbr="278" ybr="277" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="48" ytl="65" xbr="298" ybr="252" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="48" ytl="65" xbr="298" ybr="252" />
  </track>
</annotations>
