<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi097.mp4</name>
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
        <width>1920</width>
        <height>1080</height>
      </original_size>
      <source>fi097.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="653" ytl="335" xbr="1728" ybr="907" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="653" ytl="335" xbr="1728" ybr="907" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="653" ytl="454" xbr="1766" ybr="907" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="576" ytl="475" xbr="1632" ybr="907" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="634" ytl="518" xbr="1690" ybr="907" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="634" ytl="518" xbr="1690" ybr="907" />
  </track>
</annotations>
