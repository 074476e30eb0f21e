<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi081.mp4</name>
      <size>61</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>60</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi081.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="282" ytl="151" xbr="435" ybr="292" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="314" ytl="151" xbr="454" ybr="299" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="358" ytl="151" xbr="454" ybr="335" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="365" ytl="170" xbr="487" ybr="341" />
    <box frame="53" outside="0" occluded="0" keyframe="1" xtl="403" ytl="191" xbr="602" ybr="342" />
    <box frame="60" outside="0" occluded="0" keyframe="1" xtl="403" ytl="194" xbr="634" ybr="346" />
  </track>
</annotations>
