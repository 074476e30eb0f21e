<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi045.mp4</name>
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
        <height>360</height>
      </original_size>
      <source>fi045.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="47.19" ytl="45.70" xbr="285.31" ybr="318.52" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="47.97" ytl="47.58" xbr="282.33" ybr="318.23" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="48.75" ytl="49.45" xbr="279.35" ybr="317.95" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="49.53" ytl="51.33" xbr="276.38" ybr="317.67" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="50.31" ytl="53.20" xbr="273.40" ybr="317.39" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="51.09" ytl="55.08" xbr="270.42" ybr="317.11" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="51.88" ytl="56.95" xbr="267.44" ybr="316.83" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="52.66" ytl="58.83" xbr="264.46" ybr="316.55" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="53.44" ytl="60.70" xbr="261.48" ybr="316.27" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="54.22" ytl="62.58" xbr="258.50" ybr="315.98" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="55.00" ytl="64.45" xbr="255.52" ybr="315.70" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="55.78" ytl="66.33" xbr="252.54" ybr="315.42" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="56.56" ytl="68.20" xbr="249.56" ybr="315.14" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="57.34" ytl="70.08" xbr="246.58" ybr="314.86" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="58.12" ytl="71.95" xbr="243.60" ybr="314.58" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="58.91" ytl="73.83" xbr="240.62" ybr="314.30" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="67.48" ytl="76.95" xbr="248.42" ybr="313.69" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="76.06" ytl="80.06" xbr="256.21" ybr="313.08" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="84.64" ytl="83.18" xbr="264.00" ybr="312.47" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="93.22" ytl="86.30" xbr="271.79" ybr="311.86" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="101.80" ytl="89.41" xbr="279.58" ybr="311.25" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="110.38" ytl="92.53" xbr="287.38" ybr="310.64" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="118.95" ytl="95.65" xbr="295.17" ybr="310.03" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="127.53" ytl="98.77" xbr="302.96" ybr="309.42" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="136.11" ytl="101.88" xbr="310.75" ybr="308.81" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="144.69" ytl="105.00" xbr="318.54" ybr="308.20" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="153.27" ytl="108.12" xbr="326.33" ybr="307.59" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="161.84" ytl="111.23" xbr="334.12" ybr="306.98" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="170.42" ytl="114.35" xbr="341.92" ybr="306.38" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="179.00" ytl="117.47" xbr="349.71" ybr="305.77" />
    <box frame="37" outside="0" occluded="0" keyframe="0" xtl="187.58" ytl="120.59" xbr="357.50" ybr="305.16" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="196.16" ytl="123.70" xbr="365.29" ybr="304.55" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="204.73" ytl="126.82" xbr="373.08" ybr="303.94" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="213.31" ytl="129.94" xbr="380.88" ybr="303.33" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="221.89" ytl="133.05" xbr="388.67" ybr="302.72" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="230.47" ytl="136.17" xbr="396.46" ybr="302.11" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="239.05" ytl="139.29" xbr="404.25" ybr="301.50" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="247.62" ytl="142.41" xbr="412.04" ybr="300.89" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="256.20" ytl="145.52" xbr="419.83" ybr="300.28" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="264.78" ytl="148.64" xbr="427.62" ybr="299.67" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="273.36" ytl="151.76" xbr="435.42" ybr="299.06" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="281.94" ytl="154.88" xbr="443.21" ybr="298.45" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="290.52" ytl="157.99" xbr="451.00" ybr="297.84" />
    <box frame="50" outside="0" occluded="0" keyframe="0" xtl="299.09" ytl="161.11" xbr="458.79" ybr="297.23" />
    <box frame="51" outside="0" occluded="0" keyframe="0" xtl="307.67" ytl="164.23" xbr="466.58" ybr="296.62" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="53" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="54" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="55" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="56" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="57" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="58" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
    <box frame="59" outside="0" occluded="0" keyframe="0" xtl="316.25" ytl="167.34" xbr="474.38" ybr="296.02" />
  </track>
</annotations>
