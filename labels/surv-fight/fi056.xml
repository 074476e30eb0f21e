<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi056.mp4</name>
      <size>75</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>74</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi056.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="435" ytl="0" xbr="1050" ybr="720" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="435" ytl="0" xbr="1050" ybr="720" />
    <box frame="28" outside="0" occluded="0" keyframe="1" xtl="166" ytl="58" xbr="1126" ybr="720" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="448" ytl="72" xbr="1178" ybr="720" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="563" ytl="86" xbr="1075" ybr="720" />
    <box frame="74" outside="0" occluded="0" keyframe="1" xtl="563" ytl="86" xbr="1075" ybr="720" />
  </track>
</annotations>
