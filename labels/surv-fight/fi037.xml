<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi037.mp4</name>
      <size>79</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>78</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi037.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="422" ytl="61" xbr="568" ybr="254" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="422" ytl="61" xbr="568" ybr="254" />
    <box frame="29" outside="0" occluded="0" keyframe="1" xtl="326" ytl="70" xbr="489" ybr="344" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="260" ytl="126" xbr="450" ybr="358" />
    <box frame="69" outside="0" occluded="0" keyframe="1" xtl="212" ytl="122" xbr="416" ybr="359" />
    <box frame="78" outside="0" occluded="0" keyframe="1" xtl="212" ytl="122" xbr="416" ybr="359" />
  </track>
</annotations>
