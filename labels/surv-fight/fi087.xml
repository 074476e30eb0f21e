<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi087.mp4</name>
      <size>23</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>22</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi087.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="294" ytl="227" xbr="378" ybr="306" />
    <box frame="2" outside="0" occluded="0" keyframe="1" xtl="294" ytl="227" xbr="378" ybr="306" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="288" ytl="223" xbr="378" ybr="302" />
    <box frame="14" outside="0" occluded="0" keyframe="1" xtl="288" ytl="223" xbr="378" ybr="299" />
    <box frame="20" outside="0" occluded="0" keyframe="1" xtl="288" ytl="223" xbr="397" ybr="299" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="288" ytl="223" xbr="397" ybr="299" />
  </track>
</annotations>
