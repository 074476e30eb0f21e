<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi105.mp4</name>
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
      <source>fi105.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="173" ytl="72" xbr="333" ybr="256" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="173" ytl="72" xbr="333" ybr="256" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="166" ytl="65" xbr="320" ybr="284" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="141" ytl="86" xbr="320" ybr="299" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="243" ytl="76" xbr="339" ybr="310" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="243" ytl="76" xbr="339" ybr="310" />
  </track>
</annotations>
