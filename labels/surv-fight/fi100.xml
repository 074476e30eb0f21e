<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi100.mp4</name>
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
        <height>314</height>
      </original_size>
      <source>fi100.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="147" ytl="13" xbr="269" ybr="245" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="147" ytl="13" xbr="269" ybr="245" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="141" ytl="25" xbr="282" ybr="264" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="141" ytl="53" xbr="301" ybr="283" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="166" ytl="110" xbr="339" ybr="314" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="166" ytl="110" xbr="339" ybr="314" />
  </track>
</annotations>
