<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi144.mp4</name>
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
      <source>fi144.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="158" xbr="1101" ybr="713" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="0" ytl="158" xbr="1101" ybr="713" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="0" ytl="166" xbr="1229" ybr="713" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="64" ytl="151" xbr="1024" ybr="713" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="77" ytl="58" xbr="1075" ybr="713" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="77" ytl="58" xbr="1075" ybr="713" />
  </track>
</annotations>
