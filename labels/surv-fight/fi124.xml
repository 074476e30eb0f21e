<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi124.mp4</name>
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
        <width>636</width>
        <height>360</height>
      </original_size>
      <source>fi124.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="177" ytl="99" xbr="372" ybr="340" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="177" ytl="99" xbr="372" ybr="340" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="172" ytl="79" xbr="420" ybr="346" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="152" ytl="96" xbr="449" ybr="359" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="150" ytl="69" xbr="430" ybr="359" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="150" ytl="69" xbr="430" ybr="359" />
  </track>
</annotations>
