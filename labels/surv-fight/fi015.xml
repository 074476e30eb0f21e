<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi015.mp4</name>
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
      <source>fi015.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="206" ytl="73" xbr="315" ybr="182" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="206" ytl="73" xbr="315" ybr="182" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="230" ytl="79" xbr="397" ybr="187" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="262" ytl="79" xbr="422" ybr="194" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="307" ytl="79" xbr="461" ybr="209" />
    <box frame="65" outside="0" occluded="0" keyframe="1" xtl="307" ytl="79" xbr="461" ybr="209" />
  </track>
</annotations>
