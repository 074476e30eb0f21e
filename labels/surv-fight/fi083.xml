<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi083.mp4</name>
      <size>48</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>47</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>426</width>
        <height>240</height>
      </original_size>
      <source>fi083.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="247" ytl="19" xbr="349" ybr="139" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="247" ytl="19" xbr="349" ybr="139" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="247" ytl="22" xbr="341" ybr="125" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="247" ytl="19" xbr="341" ybr="125" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="243" ytl="31" xbr="332" ybr="132" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="243" ytl="31" xbr="332" ybr="132" />
  </track>
</annotations>
