<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi096.mp4</name>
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
        <width>1920</width>
        <height>1080</height>
      </original_size>
      <source>fi096.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="384" ytl="605" xbr="1267" ybr="929" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="384" ytl="605" xbr="1267" ybr="929" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="518" ytl="518" xbr="1536" ybr="929" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="634" ytl="562" xbr="1459" ybr="929" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="922" ytl="378" xbr="1728" ybr="929" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="922" ytl="378" xbr="1728" ybr="929" />
  </track>
</annotations>
