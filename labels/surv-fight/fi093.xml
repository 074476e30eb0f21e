<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi093.mp4</name>
      <size>53</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>52</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>512</width>
        <height>288</height>
      </original_size>
      <source>fi093.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="0" ytl="147" xbr="282" ybr="288" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="0" ytl="147" xbr="282" ybr="288" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="0" ytl="168" xbr="267" ybr="286" />
    <box frame="33" outside="0" occluded="0" keyframe="1" xtl="0" ytl="141" xbr="348" ybr="288" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="26" ytl="132" xbr="317" ybr="288" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="26" ytl="132" xbr="317" ybr="288" />
  </track>
</annotations>
