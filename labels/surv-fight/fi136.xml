<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi136.mp4</name>
      <size>20</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>19</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi136.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="442" ytl="47" xbr="570" ybr="281" />
    <box frame="2" outside="0" occluded="0" keyframe="1" xtl="442" ytl="47" xbr="570" ybr="281" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="454" ytl="54" xbr="589" ybr="241" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="461" ytl="61" xbr="608" ybr="241" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="442" ytl="54" xbr="582" ybr="241" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="442" ytl="54" xbr="582" ybr="241" />
  </track>
</annotations>
