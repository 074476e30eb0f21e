<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi150.mp4</name>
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
        <width>352</width>
        <height>240</height>
      </original_size>
      <source>fi150.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="76" ytl="68" xbr="131" ybr="197" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="76" ytl="68" xbr="131" ybr="197" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="73" ytl="72" xbr="154" ybr="198" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="71" ytl="69" xbr="138" ybr="199" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="70" ytl="67" xbr="123" ybr="194" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="70" ytl="67" xbr="123" ybr="194" />
  </track>
</annotations>
