<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi092.mp4</name>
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
      <source>fi092.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="1133" ytl="47" xbr="1414" ybr="364" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="1133" ytl="47" xbr="1414" ybr="364" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="1101" ytl="50" xbr="1380" ybr="367" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="1097" ytl="42" xbr="1378" ybr="327" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="996" ytl="53" xbr="1369" ybr="330" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="996" ytl="53" xbr="1369" ybr="330" />
  </track>
</annotations>
