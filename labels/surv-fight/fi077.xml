<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi077.mp4</name>
      <size>84</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>83</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>1920</width>
        <height>1080</height>
      </original_size>
      <source>fi077.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="1018" ytl="378" xbr="1536" ybr="832" />
    <box frame="10" outside="0" occluded="0" keyframe="1" xtl="1056" ytl="346" xbr="1574" ybr="864" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="1209" ytl="198" xbr="1566" ybr="768" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="1190" ytl="259" xbr="1632" ybr="799" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="1190" ytl="313" xbr="1594" ybr="734" />
    <box frame="73" outside="0" occluded="0" keyframe="1" xtl="1210" ytl="281" xbr="1632" ybr="734" />
    <box frame="83" outside="0" occluded="0" keyframe="1" xtl="1210" ytl="281" xbr="1632" ybr="734" />
  </track>
</annotations>
