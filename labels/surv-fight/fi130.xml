<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi130.mp4</name>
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
      <source>fi130.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="189" ytl="83" xbr="343" ybr="308" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="189" ytl="83" xbr="343" ybr="308" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="179" ytl="78" xbr="391" ybr="298" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="264" ytl="83" xbr="427" ybr="299" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="283" ytl="76" xbr="437" ybr="299" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="283" ytl="76" xbr="437" ybr="299" />
  </track>
</annotations>
