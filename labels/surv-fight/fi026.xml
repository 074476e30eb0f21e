<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi026.mp4</name>
      <size>68</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>67</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi026.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="86" ytl="125" xbr="308" ybr="326" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="86" ytl="125" xbr="308" ybr="326" />
    <box frame="25" outside="0" occluded="0" keyframe="1" xtl="163" ytl="119" xbr="302" ybr="310" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="199" ytl="130" xbr="336" ybr="267" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="269" ytl="122" xbr="365" ybr="245" />
    <box frame="67" outside="0" occluded="0" keyframe="1" xtl="269" ytl="122" xbr="365" ybr="245" />
  </track>
</annotations>
