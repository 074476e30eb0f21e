<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi051.mp4</name>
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
      <source>fi051.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="516" ytl="96" xbr="861" ybr="492" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="516" ytl="96" xbr="861" ybr="492" />
    <box frame="28" outside="0" occluded="0" keyframe="1" xtl="520" ytl="79" xbr="921" ybr="450" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="529" ytl="90" xbr="951" ybr="446" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="546" ytl="77" xbr="959" ybr="443" />
    <box frame="74" outside="0" occluded="0" keyframe="1" xtl="546" ytl="77" xbr="959" ybr="443" />
  </track>
</annotations>
