<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi085.mp4</name>
      <size>33</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>32</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi085.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="256" ytl="229" xbr="359" ybr="327" />
    <box frame="4" outside="0" occluded="0" keyframe="1" xtl="256" ytl="229" xbr="359" ybr="327" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="250" ytl="226" xbr="341" ybr="333" />
    <box frame="20" outside="0" occluded="0" keyframe="1" xtl="254" ytl="225" xbr="344" ybr="341" />
    <box frame="28" outside="0" occluded="0" keyframe="1" xtl="273" ytl="244" xbr="356" ybr="343" />
    <box frame="32" outside="0" occluded="0" keyframe="1" xtl="273" ytl="244" xbr="356" ybr="343" />
  </track>
</annotations>
