<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi113.mp4</name>
      <size>31</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>30</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>400</width>
        <height>216</height>
      </original_size>
      <source>fi113.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="172.27" ytl="0.00" xbr="375.59" ybr="207.98" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="172.27" ytl="0.00" xbr="375.59" ybr="207.98" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="172.27" ytl="0.00" xbr="375.59" ybr="207.98" />
    <box frame="3" outside="0" occluded="0" keyframe="1" xtl="172.27" ytl="0.00" xbr="375.59" ybr="207.98" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="168.31" ytl="0.08" xbr="374.76" ybr="208.93" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="164.36" ytl="0.16" xbr="373.93" ybr="209.88" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="160.40" ytl="0.24" xbr="373.10" ybr="210.83" />
    <box frame="7" outside="0" occluded="0" keyframe="0" xtl="156.45" ytl="0.32" xbr="372.27" ybr="211.78" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="152.49" ytl="0.40" xbr="371.44" ybr="212.73" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="148.54" ytl="0.47" xbr="370.61" ybr="213.68" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="144.58" ytl="0.55" xbr="369.78" ybr="214.63" />
    <box frame="11" outside="0" occluded="0" keyframe="1" xtl="140.62" ytl="0.63" xbr="368.95" ybr="215.58" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="143.85" ytl="0.55" xbr="368.82" ybr="215.42" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="147.07" ytl="0.47" xbr="368.70" ybr="215.26" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="150.29" ytl="0.40" xbr="368.58" ybr="215.10" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="153.52" ytl="0.32" xbr="368.46" ybr="214.95" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="156.74" ytl="0.24" xbr="368.33" ybr="214.79" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="159.96" ytl="0.16" xbr="368.21" ybr="214.63" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="163.18" ytl="0.08" xbr="368.09" ybr="214.47" />
    <box frame="19" outside="0" occluded="0" keyframe="1" xtl="166.41" ytl="0.00" xbr="367.97" ybr="214.31" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="145.65" ytl="0.03" xbr="350.73" ybr="214.47" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="124.90" ytl="0.05" xbr="333.50" ybr="214.63" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="104.15" ytl="0.08" xbr="316.26" ybr="214.79" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="83.40" ytl="0.11" xbr="299.02" ybr="214.95" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="62.65" ytl="0.13" xbr="281.79" ybr="215.10" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="41.89" ytl="0.16" xbr="264.55" ybr="215.26" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="21.14" ytl="0.18" xbr="247.31" ybr="215.42" />
    <box frame="27" outside="0" occluded="0" keyframe="1" xtl="0.39" ytl="0.21" xbr="230.08" ybr="215.58" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="0.39" ytl="0.21" xbr="230.08" ybr="215.58" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="0.39" ytl="0.21" xbr="230.08" ybr="215.58" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="0.39" ytl="0.21" xbr="230.08" ybr="215.58" />
  </track>
</annotations>
