<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi080.mp4</name>
      <size>61</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>60</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi080.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="319" ytl="167" xbr="391" ybr="290" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="319" ytl="167" xbr="391" ybr="290" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="344" ytl="140" xbr="406" ybr="276" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="302" ytl="156" xbr="463" ybr="255" />
    <box frame="53" outside="0" occluded="0" keyframe="1" xtl="320" ytl="140" xbr="493" ybr="259" />
    <box frame="60" outside="0" occluded="0" keyframe="1" xtl="320" ytl="140" xbr="493" ybr="259" />
  </track>
</annotations>
