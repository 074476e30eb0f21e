<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi103.mp4</name>
      <size>63</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>62</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>314</height>
      </original_size>
      <source>fi103.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="224" ytl="0" xbr="544" ybr="298" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="224" ytl="0" xbr="544" ybr="298" />
    <box frame="23" outside="0" occluded="0" keyframe="1" xtl="205" ytl="0" xbr="512" ybr="298" />
    <box frame="39" outside="0" occluded="0" keyframe="1" xtl="160" ytl="0" xbr="486" ybr="298" />
    <box frame="55" outside="0" occluded="0" keyframe="1" xtl="179" ytl="113" xbr="499" ybr="298" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="179" ytl="113" xbr="499" ybr="298" />
  </track>
</annotations>
