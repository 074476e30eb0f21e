<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi013.mp4</name>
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
      <source>fi013.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="154" ytl="61" xbr="288" ybr="281" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="154" ytl="61" xbr="288" ybr="281" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="179" ytl="65" xbr="346" ybr="259" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="237" ytl="50" xbr="422" ybr="230" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="333" ytl="61" xbr="518" ybr="202" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="333" ytl="61" xbr="518" ybr="202" />
  </track>
</annotations>
