<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi017.mp4</name>
      <size>66</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>65</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi017.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="461" ytl="108" xbr="595" ybr="248" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="461" ytl="108" xbr="595" ybr="248" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="454" ytl="108" xbr="582" ybr="238" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="410" ytl="94" xbr="563" ybr="216" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="397" ytl="72" xbr="525" ybr="187" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="397" ytl="72" xbr="525" ybr="187" />
  </track>
</annotations>
