<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi016.mp4</name>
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
      <source>fi016.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="237" ytl="162" xbr="512" ybr="324" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="237" ytl="162" xbr="512" ybr="324" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="288" ytl="162" xbr="512" ybr="324" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="320" ytl="180" xbr="538" ybr="324" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="346" ytl="187" xbr="544" ybr="324" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="346" ytl="187" xbr="544" ybr="324" />
  </track>
</annotations>
