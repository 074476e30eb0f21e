<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi086.mp4</name>
      <size>26</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>25</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi086.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="315" ytl="237" xbr="391" ybr="326" />
    <box frame="3" outside="0" occluded="0" keyframe="1" xtl="315" ytl="237" xbr="391" ybr="326" />
    <box frame="9" outside="0" occluded="0" keyframe="1" xtl="339" ytl="238" xbr="410" ybr="324" />
    <box frame="16" outside="0" occluded="0" keyframe="1" xtl="314" ytl="234" xbr="416" ybr="324" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="333" ytl="230" xbr="410" ybr="317" />
    <box frame="25" outside="0" occluded="0" keyframe="1" xtl="333" ytl="230" xbr="410" ybr="317" />
  </track>
</annotations>
