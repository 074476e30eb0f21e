<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi010.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi010.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="269" ytl="104" xbr="448" ybr="288" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="333" ytl="104" xbr="448" ybr="274" />
    <box frame="25" outside="0" occluded="0" keyframe="1" xtl="289" ytl="93" xbr="443" ybr="229" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="173" ytl="162" xbr="384" ybr="266" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="192" ytl="79" xbr="371" ybr="259" />
    <box frame="67" outside="0" occluded="0" keyframe="1" xtl="192" ytl="79" xbr="371" ybr="259" />
  </track>
</annotations>
