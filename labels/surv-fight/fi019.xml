<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi019.mp4</name>
      <size>42</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>41</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>626</width>
        <height>360</height>
      </original_size>
      <source>fi019.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="250" ytl="94" xbr="426" ybr="353" />
    <box frame="5" outside="0" occluded="0" keyframe="1" xtl="250" ytl="94" xbr="426" ybr="353" />
    <box frame="15" outside="0" occluded="0" keyframe="1" xtl="250" ytl="94" xbr="401" ybr="353" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="232" ytl="101" xbr="394" ybr="353" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="219" ytl="94" xbr="426" ybr="353" />
    <box frame="41" outside="0" occluded="0" keyframe="1" xtl="219" ytl="94" xbr="426" ybr="353" />
  </track>
</annotations>
