<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi079.mp4</name>
      <size>71</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>70</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi079.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="243" ytl="128" xbr="339" ybr="243" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="243" ytl="128" xbr="339" ybr="243" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="250" ytl="126" xbr="378" ybr="245" />
    <box frame="44" outside="0" occluded="0" keyframe="1" xtl="282" ytl="122" xbr="410" ybr="245" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="282" ytl="122" xbr="467" ybr="256" />
    <box frame="70" outside="0" occluded="0" keyframe="1" xtl="282" ytl="122" xbr="467" ybr="256" />
  </track>
</annotations>
