<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi107.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi107.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="218" ytl="101" xbr="301" ybr="187" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="218" ytl="101" xbr="301" ybr="187" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="230" ytl="101" xbr="307" ybr="194" />
    <box frame="39" outside="0" occluded="0" keyframe="1" xtl="224" ytl="97" xbr="301" ybr="198" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="237" ytl="97" xbr="307" ybr="202" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="237" ytl="97" xbr="307" ybr="202" />
  </track>
</annotations>
