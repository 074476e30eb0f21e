<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi029.mp4</name>
      <size>71</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>70</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi029.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="250" ytl="198" xbr="384" ybr="338" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="250" ytl="198" xbr="384" ybr="338" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="269" ytl="198" xbr="403" ybr="338" />
    <box frame="44" outside="0" occluded="0" keyframe="1" xtl="254" ytl="220" xbr="413" ybr="338" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="221" ytl="216" xbr="413" ybr="338" />
    <box frame="70" outside="0" occluded="0" keyframe="1" xtl="221" ytl="216" xbr="413" ybr="338" />
  </track>
  <track id="1" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="1" xtl="178" ytl="65" xbr="312" ybr="173" />
    <box frame="8" outside="0" occluded="0" keyframe="1" xtl="178" ytl="65" xbr="312" ybr="173" />
    <box frame="26" outside="0" occluded="0" keyframe="1" xtl="206" ytl="65" xbr="317" ybr="173" />
    <box frame="44" outside="0" occluded="0" keyframe="1" xtl="192" ytl="76" xbr="288" ybr="166" />
    <box frame="62" outside="0" occluded="0" keyframe="1" xtl="173" ytl="86" xbr="269" ybr="162" />
    <box frame="70" outside="0" occluded="0" keyframe="1" xtl="173" ytl="86" xbr="269" ybr="162" />
  </track>
</annotations>
