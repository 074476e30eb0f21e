<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi053.mp4</name>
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
      <source>fi053.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="734" ytl="195" xbr="1264" ybr="613" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="734" ytl="195" xbr="1264" ybr="613" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="691" ytl="108" xbr="1126" ybr="562" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="671" ytl="101" xbr="1064" ybr="551" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="698" ytl="163" xbr="1132" ybr="548" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="698" ytl="163" xbr="1132" ybr="548" />
  </track>
</annotations>
