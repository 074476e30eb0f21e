<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi146.mp4</name>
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
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi146.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="320" ytl="58" xbr="640" ybr="662" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="320" ytl="58" xbr="640" ybr="662" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="298" ytl="22" xbr="607" ybr="580" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="346" ytl="0" xbr="653" ybr="576" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="333" ytl="0" xbr="730" ybr="562" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="333" ytl="0" xbr="730" ybr="562" />
  </track>
</annotations>
