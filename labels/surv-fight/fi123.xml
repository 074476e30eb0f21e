<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi123.mp4</name>
      <size>50</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>49</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>854</width>
        <height>480</height>
      </original_size>
      <source>fi123.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="359" ytl="91" xbr="512" ybr="235" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="359" ytl="91" xbr="512" ybr="235" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="359" ytl="91" xbr="512" ybr="235" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="359" ytl="91" xbr="512" ybr="230" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="367" ytl="91" xbr="521" ybr="245" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="367" ytl="91" xbr="521" ybr="245" />
  </track>
</annotations>
