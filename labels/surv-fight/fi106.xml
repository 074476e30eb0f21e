<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi106.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi106.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="294" ytl="58" xbr="403" ybr="335" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="294" ytl="58" xbr="403" ybr="335" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="288" ytl="79" xbr="390" ybr="331" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="243" ytl="79" xbr="397" ybr="328" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="205" ytl="79" xbr="390" ybr="328" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="205" ytl="79" xbr="390" ybr="328" />
  </track>
</annotations>
