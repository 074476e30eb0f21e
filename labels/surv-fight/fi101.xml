<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi101.mp4</name>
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
        <width>640</width>
        <height>314</height>
      </original_size>
      <source>fi101.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="161" ytl="105" xbr="421" ybr="312" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="161" ytl="105" xbr="421" ybr="312" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="147" ytl="107" xbr="422" ybr="311" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="173" ytl="72" xbr="422" ybr="311" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="116" ytl="87" xbr="422" ybr="311" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="116" ytl="87" xbr="422" ybr="311" />
  </track>
</annotations>
