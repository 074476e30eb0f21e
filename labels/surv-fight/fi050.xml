<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi050.mp4</name>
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
      <source>fi050.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="128" ytl="83" xbr="275" ybr="223" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="128" ytl="83" xbr="275" ybr="223" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="134" ytl="94" xbr="262" ybr="230" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="147" ytl="90" xbr="282" ybr="227" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="128" ytl="83" xbr="269" ybr="216" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="128" ytl="83" xbr="269" ybr="216" />
  </track>
</annotations>
