<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi135.mp4</name>
      <size>20</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>19</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi135.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="291" ytl="20" xbr="462" ybr="303" />
    <box frame="2" outside="0" occluded="0" keyframe="1" xtl="291" ytl="20" xbr="462" ybr="303" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="290" ytl="21" xbr="472" ybr="310" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="272" ytl="27" xbr="484" ybr="304" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="269" ytl="33" xbr="490" ybr="307" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="269" ytl="33" xbr="490" ybr="307" />
  </track>
</annotations>
