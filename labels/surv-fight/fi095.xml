<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi095.mp4</name>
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
        <width>512</width>
        <height>288</height>
      </original_size>
      <source>fi095.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="50" ytl="71" xbr="170" ybr="286" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="50" ytl="71" xbr="170" ybr="286" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="10" ytl="75" xbr="174" ybr="268" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="5" ytl="78" xbr="169" ybr="282" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="0" ytl="78" xbr="174" ybr="285" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="0" ytl="78" xbr="174" ybr="285" />
  </track>
</annotations>
