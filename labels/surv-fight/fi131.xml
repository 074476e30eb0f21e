<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi131.mp4</name>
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
      <source>fi131.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="134" ytl="108" xbr="302" ybr="360" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="134" ytl="108" xbr="302" ybr="360" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="134" ytl="158" xbr="317" ybr="360" />
    <box frame="35" outside="0" occluded="0" keyframe="1" xtl="134" ytl="191" xbr="336" ybr="360" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="130" ytl="162" xbr="298" ybr="360" />
    <box frame="56" outside="0" occluded="0" keyframe="1" xtl="125" ytl="108" xbr="326" ybr="360" />
  </track>
</annotations>
