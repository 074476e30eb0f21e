<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi065.mp4</name>
      <size>50</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>49</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>450</width>
        <height>360</height>
      </original_size>
      <source>fi065.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="117" ytl="223" xbr="220" ybr="284" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="117" ytl="223" xbr="220" ybr="284" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="184" ytl="220" xbr="261" ybr="284" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="194" ytl="220" xbr="270" ybr="281" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="220" ytl="212" xbr="270" ybr="281" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="220" ytl="212" xbr="270" ybr="281" />
  </track>
</annotations>
