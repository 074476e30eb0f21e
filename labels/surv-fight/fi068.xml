<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi068.mp4</name>
      <size>107</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>106</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi068.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="448" ytl="58" xbr="973" ybr="720" />
    <box frame="13" outside="0" occluded="0" keyframe="1" xtl="512" ytl="36" xbr="986" ybr="720" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="602" ytl="22" xbr="1011" ybr="720" />
    <box frame="40" outside="0" occluded="0" keyframe="1" xtl="589" ytl="22" xbr="1011" ybr="706" />
    <box frame="66" outside="0" occluded="0" keyframe="1" xtl="704" ytl="14" xbr="1062" ybr="720" />
    <box frame="93" outside="0" occluded="0" keyframe="1" xtl="333" ytl="86" xbr="934" ybr="720" />
    <box frame="106" outside="0" occluded="0" keyframe="1" xtl="256" ytl="202" xbr="870" ybr="720" />
  </track>
</annotations>
