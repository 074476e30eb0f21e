<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi108.mp4</name>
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
      <source>fi108.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="143.28" ytl="119.53" xbr="365.31" ybr="360.00" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="141.43" ytl="117.05" xbr="357.39" ybr="358.31" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="139.57" ytl="114.56" xbr="349.46" ybr="356.62" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="137.72" ytl="112.08" xbr="341.53" ybr="354.94" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="135.86" ytl="109.59" xbr="333.60" ybr="353.25" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="134.01" ytl="107.11" xbr="325.68" ybr="351.56" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="132.16" ytl="104.62" xbr="317.75" ybr="349.88" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="130.30" ytl="102.14" xbr="309.82" ybr="348.19" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="128.45" ytl="99.66" xbr="301.90" ybr="346.50" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="126.59" ytl="97.17" xbr="293.97" ybr="344.81" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="124.74" ytl="94.69" xbr="286.04" ybr="343.12" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="122.89" ytl="92.20" xbr="278.11" ybr="341.44" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="121.03" ytl="89.72" xbr="270.19" ybr="339.75" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="119.18" ytl="87.23" xbr="262.26" ybr="338.06" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="117.32" ytl="84.75" xbr="254.33" ybr="336.38" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="115.47" ytl="82.27" xbr="246.41" ybr="334.69" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="120.00" ytl="76.80" xbr="255.85" ybr="335.67" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="124.53" ytl="71.34" xbr="265.30" ybr="336.66" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="129.06" ytl="65.88" xbr="274.75" ybr="337.64" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="133.59" ytl="60.42" xbr="284.20" ybr="338.62" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="138.12" ytl="54.96" xbr="293.65" ybr="339.61" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="142.66" ytl="49.50" xbr="303.09" ybr="340.59" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="147.19" ytl="44.04" xbr="312.54" ybr="341.58" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="151.72" ytl="38.58" xbr="321.99" ybr="342.56" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="156.25" ytl="33.12" xbr="331.44" ybr="343.55" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="160.78" ytl="27.66" xbr="340.89" ybr="344.53" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="165.31" ytl="22.20" xbr="350.33" ybr="345.52" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="169.84" ytl="16.73" xbr="359.78" ybr="346.50" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="174.38" ytl="11.27" xbr="369.23" ybr="347.48" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="178.91" ytl="5.81" xbr="378.68" ybr="348.47" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="183.44" ytl="0.35" xbr="388.12" ybr="349.45" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="181.98" ytl="0.40" xbr="385.88" ybr="348.23" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="180.52" ytl="0.45" xbr="383.62" ybr="347.02" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="179.06" ytl="0.49" xbr="381.38" ybr="345.80" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="177.60" ytl="0.54" xbr="379.12" ybr="344.58" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="176.15" ytl="0.59" xbr="376.88" ybr="343.36" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="174.69" ytl="0.63" xbr="374.62" ybr="342.14" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="173.23" ytl="0.68" xbr="372.38" ybr="340.92" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="171.77" ytl="0.73" xbr="370.12" ybr="339.70" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="170.31" ytl="0.77" xbr="367.88" ybr="338.48" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="168.85" ytl="0.82" xbr="365.62" ybr="337.27" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="167.40" ytl="0.87" xbr="363.38" ybr="336.05" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="165.94" ytl="0.91" xbr="361.12" ybr="334.83" />
    <box frame="50" outside="0" occluded="0" keyframe="0" xtl="164.48" ytl="0.96" xbr="358.88" ybr="333.61" />
    <box frame="51" outside="0" occluded="0" keyframe="0" xtl="163.02" ytl="1.01" xbr="356.62" ybr="332.39" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="53" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="54" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="55" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="56" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="57" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="58" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
    <box frame="59" outside="0" occluded="0" keyframe="0" xtl="161.56" ytl="1.05" xbr="354.38" ybr="331.17" />
  </track>
</annotations>
