<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi049.mp4</name>
      <size>58</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>57</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi049.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="237" ytl="61" xbr="333" ybr="162" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="237" ytl="61" xbr="333" ybr="162" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="243" ytl="61" xbr="333" ybr="162" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="256" ytl="61" xbr="339" ybr="162" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="250" ytl="58" xbr="326" ybr="162" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="250" ytl="58" xbr="326" ybr="162" />
  </track>
</annotations>
