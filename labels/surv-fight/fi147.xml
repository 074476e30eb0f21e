<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi147.mp4</name>
      <size>60</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>59</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi147.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="108" ytl="202" xbr="470" ybr="714" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="108" ytl="202" xbr="470" ybr="714" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="74" ytl="212" xbr="391" ybr="688" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="75" ytl="107" xbr="418" ybr="714" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="74" ytl="162" xbr="411" ybr="716" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="74" ytl="162" xbr="411" ybr="716" />
  </track>
</annotations>
