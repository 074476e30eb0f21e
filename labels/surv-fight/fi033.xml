<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi033.mp4</name>
      <size>55</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>54</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi033.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="115" ytl="104" xbr="403" ybr="356" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="115" ytl="104" xbr="403" ybr="356" />
    <box frame="20" outside="0" occluded="0" keyframe="1" xtl="201" ytl="176" xbr="431" ybr="359" />
    <box frame="34" outside="0" occluded="0" keyframe="1" xtl="242" ytl="125" xbr="469" ybr="357" />
    <box frame="48" outside="0" occluded="0" keyframe="1" xtl="109" ytl="101" xbr="470" ybr="358" />
    <box frame="54" outside="0" occluded="0" keyframe="1" xtl="109" ytl="101" xbr="470" ybr="358" />
  </track>
</annotations>
