<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi132.mp4</name>
      <size>57</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>56</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi132.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="173" ytl="155" xbr="389" ybr="360" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="173" ytl="155" xbr="389" ybr="360" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="206" ytl="158" xbr="389" ybr="360" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="235" ytl="166" xbr="394" ybr="360" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="235" ytl="148" xbr="379" ybr="360" />
    <box frame="56" outside="0" occluded="0" keyframe="1" xtl="202" ytl="144" xbr="350" ybr="360" />
  </track>
</annotations>
