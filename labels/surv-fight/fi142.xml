<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi142.mp4</name>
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
      <source>fi142.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="173" ytl="79" xbr="384" ybr="317" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="173" ytl="79" xbr="384" ybr="317" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="243" ytl="72" xbr="397" ybr="310" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="230" ytl="79" xbr="397" ybr="324" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="58" ytl="101" xbr="205" ybr="331" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="51" ytl="162" xbr="166" ybr="317" />
  </track>
</annotations>
