<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi040.mp4</name>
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
      <source>fi040.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="306" ytl="127" xbr="409" ybr="338" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="306" ytl="127" xbr="409" ybr="338" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="287" ytl="134" xbr="418" ybr="339" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="284" ytl="147" xbr="436" ybr="356" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="289" ytl="150" xbr="436" ybr="345" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="289" ytl="150" xbr="436" ybr="345" />
  </track>
</annotations>
