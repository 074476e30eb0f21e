<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi046.mp4</name>
      <size>60</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>59</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi046.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="172" ytl="66" xbr="276" ybr="209" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="172" ytl="66" xbr="276" ybr="209" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="174" ytl="67" xbr="278" ybr="202" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="198" ytl="63" xbr="306" ybr="204" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="204" ytl="63" xbr="286" ybr="187" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="204" ytl="63" xbr="286" ybr="187" />
  </track>
</annotations>
