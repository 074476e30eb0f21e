<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi099.mp4</name>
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
        <width>640</width>
        <height>314</height>
      </original_size>
      <source>fi099.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="205.00" ytl="118.98" xbr="432.50" ybr="310.32" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="209.25" ytl="119.07" xbr="434.19" ybr="310.30" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="213.50" ytl="119.16" xbr="435.88" ybr="310.28" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="217.75" ytl="119.25" xbr="437.56" ybr="310.26" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="222.00" ytl="119.34" xbr="439.25" ybr="310.24" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="226.25" ytl="119.44" xbr="440.94" ybr="310.22" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="230.50" ytl="119.53" xbr="442.62" ybr="310.20" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="234.75" ytl="119.62" xbr="444.31" ybr="310.18" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="239.00" ytl="119.71" xbr="446.00" ybr="310.16" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="243.25" ytl="119.80" xbr="447.69" ybr="310.14" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="247.50" ytl="119.90" xbr="449.38" ybr="310.12" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="251.75" ytl="119.99" xbr="451.06" ybr="310.10" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="256.00" ytl="120.08" xbr="452.75" ybr="310.07" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="260.25" ytl="120.17" xbr="454.44" ybr="310.05" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="264.50" ytl="120.26" xbr="456.12" ybr="310.03" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="268.75" ytl="120.36" xbr="457.81" ybr="310.01" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="273.00" ytl="120.45" xbr="459.50" ybr="309.99" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="277.25" ytl="120.54" xbr="461.19" ybr="309.97" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="281.50" ytl="120.63" xbr="462.88" ybr="309.95" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="285.75" ytl="120.72" xbr="464.56" ybr="309.93" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="290.00" ytl="120.82" xbr="466.25" ybr="309.91" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="294.25" ytl="120.91" xbr="467.94" ybr="309.89" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="298.50" ytl="121.00" xbr="469.62" ybr="309.87" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="302.75" ytl="121.09" xbr="471.31" ybr="309.85" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="307.00" ytl="121.18" xbr="473.00" ybr="309.83" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="311.25" ytl="121.28" xbr="474.69" ybr="309.81" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="315.50" ytl="121.37" xbr="476.38" ybr="309.79" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="319.75" ytl="121.46" xbr="478.06" ybr="309.77" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="324.00" ytl="121.55" xbr="479.75" ybr="309.75" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="328.25" ytl="121.64" xbr="481.44" ybr="309.73" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="332.50" ytl="121.74" xbr="483.12" ybr="309.71" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="330.67" ytl="125.40" xbr="478.58" ybr="309.67" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="328.83" ytl="129.05" xbr="474.04" ybr="309.63" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="327.00" ytl="132.71" xbr="469.50" ybr="309.58" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="325.17" ytl="136.37" xbr="464.96" ybr="309.54" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="323.33" ytl="140.03" xbr="460.42" ybr="309.50" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="321.50" ytl="143.69" xbr="455.88" ybr="309.46" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="319.67" ytl="147.35" xbr="451.33" ybr="309.42" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="317.83" ytl="151.01" xbr="446.79" ybr="309.38" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="316.00" ytl="154.67" xbr="442.25" ybr="309.34" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="314.17" ytl="158.33" xbr="437.71" ybr="309.30" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="312.33" ytl="161.99" xbr="433.17" ybr="309.26" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="310.50" ytl="165.65" xbr="428.62" ybr="309.22" />
    <box frame="50" outside="0" occluded="0" keyframe="0" xtl="308.67" ytl="169.31" xbr="424.08" ybr="309.18" />
    <box frame="51" outside="0" occluded="0" keyframe="0" xtl="306.83" ytl="172.97" xbr="419.54" ybr="309.13" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="53" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="54" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="55" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="56" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="57" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="58" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
    <box frame="59" outside="0" occluded="0" keyframe="0" xtl="305.00" ytl="176.62" xbr="415.00" ybr="309.09" />
  </track>
</annotations>
