<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi055.mp4</name>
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
      <source>fi055.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="409" ytl="173" xbr="1062" ybr="655" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="409" ytl="173" xbr="1062" ybr="655" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="530" ytl="124" xbr="996" ybr="640" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="491" ytl="124" xbr="988" ybr="627" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="520" ytl="153" xbr="1054" ybr="716" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="520" ytl="153" xbr="1054" ybr="716" />
  </track>
</annotations>
