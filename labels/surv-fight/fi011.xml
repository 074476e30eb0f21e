<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi011.mp4</name>
      <size>58</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>57</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi011.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="205" ytl="137" xbr="358" ybr="310" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="205" ytl="137" xbr="358" ybr="310" />
    <box frame="21" outside="0" occluded="0" keyframe="1" xtl="173" ytl="86" xbr="346" ybr="281" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="166" ytl="47" xbr="358" ybr="281" />
    <box frame="50" outside="0" occluded="0" keyframe="1" xtl="160" ytl="61" xbr="358" ybr="274" />
    <box frame="57" outside="0" occluded="0" keyframe="1" xtl="160" ytl="61" xbr="358" ybr="274" />
  </track>
</annotations>
