<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi138.mp4</name>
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
      <source>fi138.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="346" ytl="194" xbr="480" ybr="306" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="403" ytl="220" xbr="499" ybr="313" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="442" ytl="234" xbr="538" ybr="328" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="480" ytl="256" xbr="576" ybr="356" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="480" ytl="259" xbr="589" ybr="360" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="531" ytl="158" xbr="566" ybr="234" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="538" ytl="162" xbr="570" ybr="234" />
    <box frame="24" outside="0" occluded="0" keyframe="1" xtl="550" ytl="166" xbr="582" ybr="245" />
    <box frame="36" outside="0" occluded="0" keyframe="1" xtl="544" ytl="173" xbr="589" ybr="252" />
    <box frame="47" outside="0" occluded="0" keyframe="1" xtl="544" ytl="176" xbr="595" ybr="252" />
  </track>
</annotations>
