<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi023.mp4</name>
      <size>50</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>49</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>626</width>
        <height>360</height>
      </original_size>
      <source>fi023.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="38" ytl="108" xbr="300" ybr="353" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="38" ytl="108" xbr="300" ybr="353" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="75" ytl="94" xbr="313" ybr="353" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="88" ytl="79" xbr="326" ybr="353" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="81" ytl="79" xbr="326" ybr="353" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="81" ytl="79" xbr="326" ybr="353" />
  </track>
</annotations>
