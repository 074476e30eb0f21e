<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi118.mp4</name>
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
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi118.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="53" ytl="119" xbr="202" ybr="288" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="53" ytl="119" xbr="202" ybr="288" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="62" ytl="126" xbr="211" ybr="281" />
    <box frame="33" outside="0" occluded="0" keyframe="1" xtl="53" ytl="130" xbr="168" ybr="288" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="48" ytl="137" xbr="178" ybr="292" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="48" ytl="137" xbr="178" ybr="292" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="211" ytl="54" xbr="302" ybr="158" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="211" ytl="54" xbr="302" ybr="158" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="192" ytl="61" xbr="278" ybr="155" />
    <box frame="33" outside="0" occluded="0" keyframe="1" xtl="197" ytl="72" xbr="274" ybr="155" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="197" ytl="68" xbr="278" ybr="158" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="197" ytl="68" xbr="278" ybr="158" />
  </track>
</annotations>
