<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi005.mp4</name>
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
      <source>fi005.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="186" ytl="54" xbr="378" ybr="220" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="186" ytl="54" xbr="378" ybr="220" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="294" ytl="115" xbr="435" ybr="230" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="282" ytl="137" xbr="448" ybr="259" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="326" ytl="101" xbr="461" ybr="227" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="326" ytl="101" xbr="461" ybr="227" />
  </track>
</annotations>
