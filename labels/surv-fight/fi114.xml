<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi114.mp4</name>
      <size>31</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>30</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>400</width>
        <height>216</height>
      </original_size>
      <source>fi114.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="224" ytl="54" xbr="320" ybr="205" />
    <box frame="3" outside="0" occluded="0" keyframe="1" xtl="224" ytl="54" xbr="320" ybr="205" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="212" ytl="97" xbr="332" ybr="212" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="180" ytl="104" xbr="352" ybr="216" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="152" ytl="97" xbr="360" ybr="216" />
    <box frame="27" outside="0" occluded="0" keyframe="1" xtl="148" ytl="97" xbr="352" ybr="216" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="148" ytl="97" xbr="352" ybr="216" />
  </track>
</annotations>
