<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi043.mp4</name>
      <size>42</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>41</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>702</height>
      </original_size>
      <source>fi043.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="125" ytl="17" xbr="465" ybr="441" />
    <box frame="5" outside="0" occluded="0" keyframe="1" xtl="125" ytl="17" xbr="465" ybr="441" />
    <box frame="15" outside="0" occluded="0" keyframe="1" xtl="147" ytl="16" xbr="478" ybr="459" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="177" ytl="22" xbr="428" ybr="440" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="205" ytl="35" xbr="486" ybr="435" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="205" ytl="35" xbr="486" ybr="435" />
  </track>
</annotations>
