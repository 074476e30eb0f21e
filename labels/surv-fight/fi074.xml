<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi074.mp4</name>
      <size>73</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>72</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi074.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="307" ytl="54" xbr="422" ybr="191" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="307" ytl="54" xbr="422" ybr="191" />
    <box frame="27" outside="0" occluded="0" keyframe="1" xtl="311" ytl="53" xbr="407" ybr="193" />
    <box frame="45" outside="0" occluded="0" keyframe="1" xtl="317" ytl="52" xbr="415" ybr="195" />
    <box frame="63" outside="0" occluded="0" keyframe="1" xtl="314" ytl="50" xbr="422" ybr="194" />
    <box frame="72" outside="0" occluded="0" keyframe="1" xtl="314" ytl="50" xbr="422" ybr="194" />
  </track>
</annotations>
