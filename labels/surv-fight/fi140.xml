<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi140.mp4</name>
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
      <source>fi140.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="775" ytl="141" xbr="1219" ybr="716" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="775" ytl="141" xbr="1219" ybr="716" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="768" ytl="132" xbr="1174" ybr="672" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="814" ytl="73" xbr="1036" ybr="495" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="808" ytl="75" xbr="1010" ybr="508" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="808" ytl="75" xbr="1010" ybr="508" />
  </track>
</annotations>
