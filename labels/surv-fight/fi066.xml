<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi066.mp4</name>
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
        <width>450</width>
        <height>360</height>
      </original_size>
      <source>fi066.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="233" ytl="214" xbr="308" ybr="282" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="233" ytl="214" xbr="308" ybr="282" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="225" ytl="202" xbr="310" ybr="263" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="230" ytl="183" xbr="295" ybr="257" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="231" ytl="182" xbr="276" ybr="263" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="231" ytl="182" xbr="276" ybr="263" />
  </track>
</annotations>
