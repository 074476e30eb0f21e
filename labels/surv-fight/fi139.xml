<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi139.mp4</name>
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
      <source>fi139.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="154" ytl="115" xbr="256" ybr="194" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="179" ytl="119" xbr="250" ybr="194" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="198" ytl="130" xbr="250" ybr="198" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="198" ytl="137" xbr="269" ybr="198" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="192" ytl="133" xbr="294" ybr="205" />
  </track>
</annotations>
