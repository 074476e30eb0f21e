<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi054.mp4</name>
      <size>60</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>59</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi054.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="468" ytl="169" xbr="1166" ybr="667" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="468" ytl="169" xbr="1166" ybr="667" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="397" ytl="166" xbr="998" ybr="706" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="528" ytl="160" xbr="981" ybr="718" />
    <box frame="45" outside="0" occluded="0" keyframe="1" xtl="461" ytl="187" xbr="960" ybr="713" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="586" ytl="225" xbr="966" ybr="713" />
    <box frame="59" outside="0" occluded="0" keyframe="1" xtl="422" ytl="202" xbr="973" ybr="713" />
  </track>
</annotations>
