<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi110.mp4</name>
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
      <source>fi110.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="262" ytl="61" xbr="448" ybr="259" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="262" ytl="61" xbr="448" ybr="259" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="279" ytl="53" xbr="471" ybr="296" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="282" ytl="50" xbr="461" ybr="299" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="288" ytl="83" xbr="448" ybr="302" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="256" ytl="119" xbr="461" ybr="302" />
  </track>
</annotations>
