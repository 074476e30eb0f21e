<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi112.mp4</name>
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
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi112.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="286" ytl="60" xbr="429" ybr="266" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="286" ytl="60" xbr="429" ybr="266" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="252" ytl="63" xbr="377" ybr="237" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="226" ytl="49" xbr="382" ybr="251" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="226" ytl="49" xbr="382" ybr="251" />
  </track>
</annotations>
