<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi014.mp4</name>
      <size>63</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>62</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi014.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="346" ytl="14" xbr="422" ybr="126" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="346" ytl="14" xbr="422" ybr="126" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="352" ytl="14" xbr="422" ybr="126" />
    <box frame="39" outside="0" occluded="0" keyframe="1" xtl="353" ytl="15" xbr="427" ybr="143" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="353" ytl="28" xbr="417" ybr="142" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="353" ytl="28" xbr="417" ybr="142" />
  </track>
</annotations>
