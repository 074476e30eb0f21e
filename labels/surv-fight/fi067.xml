<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi067.mp4</name>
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
      <source>fi067.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="248" ytl="180" xbr="325" ybr="269" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="248" ytl="180" xbr="325" ybr="269" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="243" ytl="187" xbr="324" ybr="274" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="279" ytl="205" xbr="342" ybr="274" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="315" ytl="230" xbr="418" ybr="284" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="315" ytl="230" xbr="418" ybr="284" />
  </track>
</annotations>
