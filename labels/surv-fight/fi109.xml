<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi109.mp4</name>
      <size>54</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>53</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>352</height>
      </original_size>
      <source>fi109.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="42" xbr="461" ybr="194" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="0" ytl="42" xbr="461" ybr="194" />
    <box frame="20" outside="0" occluded="0" keyframe="1" xtl="0" ytl="42" xbr="454" ybr="183" />
    <box frame="33" outside="0" occluded="0" keyframe="1" xtl="0" ytl="42" xbr="422" ybr="176" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="0" ytl="39" xbr="390" ybr="176" />
    <box frame="53" outside="0" occluded="0" keyframe="1" xtl="0" ytl="39" xbr="390" ybr="176" />
  </track>
</annotations>
