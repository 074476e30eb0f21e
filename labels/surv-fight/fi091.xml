<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi091.mp4</name>
      <size>66</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>65</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1920</width>
        <height>1080</height>
      </original_size>
      <source>fi091.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="1114" ytl="162" xbr="1517" ybr="680" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="1114" ytl="162" xbr="1517" ybr="680" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="1078" ytl="173" xbr="1427" ybr="696" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="1037" ytl="248" xbr="1382" ybr="713" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="979" ytl="205" xbr="1363" ybr="767" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="979" ytl="205" xbr="1363" ybr="767" />
  </track>
</annotations>
