<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi088.mp4</name>
      <size>24</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>23</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi088.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="346" ytl="216" xbr="429" ybr="292" />
    <box frame="3" outside="0" occluded="0" keyframe="1" xtl="346" ytl="216" xbr="429" ybr="292" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="326" ytl="216" xbr="435" ybr="292" />
    <box frame="15" outside="0" occluded="0" keyframe="1" xtl="307" ytl="216" xbr="435" ybr="292" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="346" ytl="216" xbr="448" ybr="292" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="346" ytl="216" xbr="448" ybr="292" />
  </track>
</annotations>
