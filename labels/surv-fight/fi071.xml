<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi071.mp4</name>
      <size>103</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>102</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi071.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="358" ytl="166" xbr="538" ybr="547" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="358" ytl="166" xbr="538" ybr="547" />
    <box frame="25" outside="0" occluded="0" keyframe="1" xtl="384" ytl="158" xbr="525" ybr="547" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="410" ytl="259" xbr="640" ybr="533" />
    <box frame="51" outside="0" occluded="0" keyframe="1" xtl="461" ytl="382" xbr="730" ybr="554" />
    <box frame="64" outside="0" occluded="0" keyframe="1" xtl="550" ytl="331" xbr="819" ybr="511" />
    <box frame="77" outside="0" occluded="0" keyframe="1" xtl="499" ytl="360" xbr="819" ybr="540" />
    <box frame="90" outside="0" occluded="0" keyframe="1" xtl="499" ytl="367" xbr="806" ybr="540" />
    <box frame="102" outside="0" occluded="0" keyframe="1" xtl="499" ytl="367" xbr="806" ybr="540" />
  </track>
</annotations>
