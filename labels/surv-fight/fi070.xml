<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi070.mp4</name>
      <size>79</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>78</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi070.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="358" ytl="14" xbr="1062" ybr="720" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="422" ytl="86" xbr="1011" ybr="720" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="448" ytl="29" xbr="1024" ybr="720" />
    <box frame="29" outside="0" occluded="0" keyframe="1" xtl="269" ytl="130" xbr="998" ybr="720" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="230" ytl="115" xbr="1011" ybr="720" />
    <box frame="69" outside="0" occluded="0" keyframe="1" xtl="243" ytl="194" xbr="973" ybr="720" />
    <box frame="78" outside="0" occluded="0" keyframe="1" xtl="474" ytl="130" xbr="1037" ybr="720" />
  </track>
</annotations>
