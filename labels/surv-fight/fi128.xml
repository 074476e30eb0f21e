<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi128.mp4</name>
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
      <source>fi128.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="240" ytl="97" xbr="355" ybr="324" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="240" ytl="97" xbr="355" ybr="324" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="230" ytl="133" xbr="394" ybr="338" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="283" ytl="162" xbr="413" ybr="349" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="322" ytl="173" xbr="451" ybr="356" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="322" ytl="173" xbr="451" ybr="356" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="168" ytl="54" xbr="283" ybr="274" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="168" ytl="54" xbr="283" ybr="274" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="173" ytl="54" xbr="298" ybr="245" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="182" ytl="58" xbr="307" ybr="230" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="197" ytl="76" xbr="350" ybr="252" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="197" ytl="76" xbr="350" ybr="252" />
  </track>
</annotations>
