<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi089.mp4</name>
      <size>63</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>62</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>848</width>
        <height>480</height>
      </original_size>
      <source>fi089.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="178" ytl="124" xbr="424" ybr="348" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="178" ytl="124" xbr="424" ybr="348" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="161" ytl="125" xbr="441" ybr="355" />
    <box frame="39" outside="0" occluded="0" keyframe="1" xtl="161" ytl="113" xbr="417" ybr="405" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="144" ytl="115" xbr="424" ybr="408" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="144" ytl="115" xbr="424" ybr="408" />
  </track>
</annotations>
