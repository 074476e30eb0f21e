<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi094.mp4</name>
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
      <source>fi094.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="84" ytl="43" xbr="182" ybr="202" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="84" ytl="43" xbr="182" ybr="202" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="0" ytl="68" xbr="195" ybr="234" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="0" ytl="89" xbr="195" ybr="259" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="0" ytl="88" xbr="176" ybr="281" />
    <box frame="49" outside="0" occluded="0" keyframe="1" xtl="0" ytl="88" xbr="176" ybr="281" />
  </track>
</annotations>
