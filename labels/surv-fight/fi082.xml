<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi082.mp4</name>
      <size>53</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>52</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>426</width>
        <height>240</height>
      </original_size>
      <source>fi082.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="22" ytl="35" xbr="199" ybr="195" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="22" ytl="35" xbr="199" ybr="195" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="43" ytl="12" xbr="232" ybr="199" />
    <box frame="46" outside="0" occluded="0" keyframe="1" xtl="83" ytl="41" xbr="212" ybr="169" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="83" ytl="41" xbr="212" ybr="169" />
  </track>
</annotations>
