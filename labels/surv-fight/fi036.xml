<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi036.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi036.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="410" ytl="63" xbr="571" ybr="264" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="410" ytl="63" xbr="571" ybr="264" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="389" ytl="54" xbr="587" ybr="255" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="348" ytl="41" xbr="482" ybr="244" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="329" ytl="58" xbr="482" ybr="236" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="329" ytl="58" xbr="482" ybr="236" />
  </track>
</annotations>
