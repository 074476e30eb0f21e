<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi034.mp4</name>
      <size>39</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>38</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi034.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="154" ytl="94" xbr="390" ybr="274" />
    <box frame="4" outside="0" occluded="0" keyframe="1" xtl="154" ytl="94" xbr="390" ybr="274" />
    <box frame="14" outside="0" occluded="0" keyframe="1" xtl="167" ytl="80" xbr="306" ybr="267" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="119" ytl="88" xbr="302" ybr="267" />
    <box frame="34" outside="0" occluded="0" keyframe="1" xtl="92" ytl="85" xbr="263" ybr="239" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="92" ytl="85" xbr="263" ybr="239" />
  </track>
</annotations>
