<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi008.mp4</name>
      <size>44</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>43</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi008.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="207.34" ytl="24.61" xbr="298.91" ybr="126.04" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="207.34" ytl="24.61" xbr="298.91" ybr="126.04" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="207.34" ytl="24.61" xbr="298.91" ybr="126.04" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="207.34" ytl="24.61" xbr="298.91" ybr="126.04" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="207.34" ytl="24.61" xbr="298.91" ybr="126.04" />
    <box frame="5" outside="0" occluded="0" keyframe="1" xtl="207.34" ytl="24.61" xbr="298.91" ybr="126.04" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="202.76" ytl="24.61" xbr="299.38" ybr="132.86" />
    <box frame="7" outside="0" occluded="0" keyframe="0" xtl="198.17" ytl="24.61" xbr="299.84" ybr="139.68" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="193.58" ytl="24.61" xbr="300.31" ybr="146.51" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="188.99" ytl="24.61" xbr="300.78" ybr="153.33" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="184.40" ytl="24.61" xbr="301.25" ybr="160.15" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="179.82" ytl="24.61" xbr="301.72" ybr="166.98" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="175.23" ytl="24.61" xbr="302.19" ybr="173.80" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="170.64" ytl="24.61" xbr="302.66" ybr="180.62" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="166.05" ytl="24.61" xbr="303.12" ybr="187.45" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="161.46" ytl="24.61" xbr="303.59" ybr="194.27" />
    <box frame="16" outside="0" occluded="0" keyframe="1" xtl="156.88" ytl="24.61" xbr="304.06" ybr="201.09" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="165.64" ytl="25.09" xbr="304.53" ybr="195.37" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="174.40" ytl="25.57" xbr="305.00" ybr="189.65" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="183.17" ytl="26.05" xbr="305.47" ybr="183.93" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="191.93" ytl="26.53" xbr="305.94" ybr="178.21" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="200.70" ytl="27.01" xbr="306.41" ybr="172.49" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="209.46" ytl="27.49" xbr="306.88" ybr="166.77" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="218.22" ytl="27.97" xbr="307.34" ybr="161.05" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="226.99" ytl="28.44" xbr="307.81" ybr="155.33" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="235.75" ytl="28.92" xbr="308.28" ybr="149.61" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="244.52" ytl="29.40" xbr="308.75" ybr="143.88" />
    <box frame="27" outside="0" occluded="0" keyframe="1" xtl="253.28" ytl="29.88" xbr="309.22" ybr="138.16" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="250.37" ytl="29.68" xbr="310.26" ybr="139.15" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="247.46" ytl="29.47" xbr="311.29" ybr="140.15" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="244.55" ytl="29.26" xbr="312.33" ybr="141.14" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="241.63" ytl="29.05" xbr="313.37" ybr="142.13" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="238.72" ytl="28.84" xbr="314.40" ybr="143.12" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="235.81" ytl="28.64" xbr="315.44" ybr="144.11" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="232.90" ytl="28.43" xbr="316.48" ybr="145.10" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="229.99" ytl="28.22" xbr="317.51" ybr="146.09" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="227.07" ytl="28.01" xbr="318.55" ybr="147.08" />
    <box frame="37" outside="0" occluded="0" keyframe="0" xtl="224.16" ytl="27.81" xbr="319.59" ybr="148.07" />
    <box frame="38" outside="0" occluded="0" keyframe="1" xtl="221.25" ytl="27.60" xbr="320.62" ybr="149.06" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="221.25" ytl="27.60" xbr="320.62" ybr="149.06" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="221.25" ytl="27.60" xbr="320.62" ybr="149.06" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="221.25" ytl="27.60" xbr="320.62" ybr="149.06" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="221.25" ytl="27.60" xbr="320.62" ybr="149.06" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="221.25" ytl="27.60" xbr="320.62" ybr="149.06" />
  </track>
</annotations>
