<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi020.mp4</name>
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
        <width>626</width>
        <height>360</height>
      </original_size>
      <source>fi020.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="204.64" ytl="85.78" xbr="401.03" ybr="355.08" />
    <box frame="7" outside="0" occluded="0" keyframe="0" xtl="203.94" ytl="87.95" xbr="419.68" ybr="355.43" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="203.24" ytl="90.12" xbr="438.32" ybr="355.78" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="202.54" ytl="92.29" xbr="456.97" ybr="356.13" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="201.84" ytl="94.45" xbr="475.61" ybr="356.48" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="201.14" ytl="96.62" xbr="494.26" ybr="356.84" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="200.44" ytl="98.79" xbr="512.90" ybr="357.19" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="199.74" ytl="100.96" xbr="531.55" ybr="357.54" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="199.04" ytl="103.12" xbr="550.20" ybr="357.89" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="198.34" ytl="105.29" xbr="568.84" ybr="358.24" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="197.64" ytl="107.46" xbr="587.49" ybr="358.59" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="196.94" ytl="109.63" xbr="606.13" ybr="358.95" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="196.24" ytl="111.80" xbr="624.78" ybr="359.30" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="191.20" ytl="108.77" xbr="611.09" ybr="358.97" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="186.17" ytl="105.74" xbr="597.41" ybr="358.65" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="181.14" ytl="102.71" xbr="583.72" ybr="358.32" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="176.11" ytl="99.68" xbr="570.04" ybr="358.00" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="171.08" ytl="96.65" xbr="556.36" ybr="357.67" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="166.05" ytl="93.62" xbr="542.67" ybr="357.35" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="161.01" ytl="90.59" xbr="528.99" ybr="357.03" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="155.98" ytl="87.57" xbr="515.30" ybr="356.70" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="150.95" ytl="84.54" xbr="501.62" ybr="356.38" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="145.92" ytl="81.51" xbr="487.93" ybr="356.05" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="140.89" ytl="78.48" xbr="474.25" ybr="355.73" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="135.86" ytl="75.45" xbr="460.57" ybr="355.40" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="130.82" ytl="72.42" xbr="446.88" ybr="355.08" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="126.11" ytl="71.87" xbr="431.04" ybr="353.32" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="121.40" ytl="71.31" xbr="415.19" ybr="351.56" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="116.69" ytl="70.75" xbr="399.35" ybr="349.80" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="111.97" ytl="70.20" xbr="383.51" ybr="348.05" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="107.26" ytl="69.64" xbr="367.66" ybr="346.29" />
    <box frame="37" outside="0" occluded="0" keyframe="0" xtl="102.55" ytl="69.08" xbr="351.82" ybr="344.53" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="97.84" ytl="68.53" xbr="335.98" ybr="342.77" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="93.13" ytl="67.97" xbr="320.13" ybr="341.02" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="88.41" ytl="67.41" xbr="304.29" ybr="339.26" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="83.70" ytl="66.86" xbr="288.44" ybr="337.50" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="78.99" ytl="66.30" xbr="272.60" ybr="335.74" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="74.28" ytl="65.74" xbr="256.76" ybr="333.98" />
  </track>
</annotations>
