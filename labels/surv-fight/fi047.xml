<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi047.mp4</name>
      <size>72</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>71</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi047.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="106" ytl="71" xbr="270" ybr="200" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="106" ytl="71" xbr="270" ybr="200" />
    <box frame="27" outside="0" occluded="0" keyframe="1" xtl="134" ytl="79" xbr="294" ybr="216" />
    <box frame="45" outside="0" occluded="0" keyframe="1" xtl="128" ytl="76" xbr="275" ybr="216" />
    <box frame="63" outside="0" occluded="0" keyframe="1" xtl="122" ytl="101" xbr="262" ybr="238" />
    <box frame="71" outside="0" occluded="0" keyframe="1" xtl="122" ytl="101" xbr="262" ybr="238" />
  </track>
</annotations>
