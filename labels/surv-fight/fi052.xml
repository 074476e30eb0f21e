<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi052.mp4</name>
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
      <source>fi052.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="448" ytl="180" xbr="934" ybr="670" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="448" ytl="180" xbr="934" ybr="670" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="445" ytl="184" xbr="972" ybr="654" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="506" ytl="235" xbr="950" ybr="705" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="454" ytl="186" xbr="930" ybr="703" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="454" ytl="186" xbr="930" ybr="703" />
  </track>
</annotations>
