<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi149.mp4</name>
      <size>30</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>29</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi149.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="435" ytl="238" xbr="1152" ybr="720" />
    <box frame="3" outside="0" occluded="0" keyframe="1" xtl="435" ytl="238" xbr="1152" ybr="720" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="435" ytl="209" xbr="1178" ybr="720" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="410" ytl="223" xbr="1101" ybr="720" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="410" ytl="223" xbr="922" ybr="720" />
    <box frame="29" outside="0" occluded="0" keyframe="1" xtl="410" ytl="223" xbr="922" ybr="720" />
  </track>
</annotations>
