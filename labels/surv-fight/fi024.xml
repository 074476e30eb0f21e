<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi024.mp4</name>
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
      <source>fi024.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="75.50" ytl="8.44" xbr="563.64" ybr="267.19" />
    <box frame="7" outside="0" occluded="0" keyframe="0" xtl="77.43" ytl="9.79" xbr="564.87" ybr="274.39" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="79.37" ytl="11.13" xbr="566.09" ybr="281.60" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="81.31" ytl="12.48" xbr="567.31" ybr="288.81" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="83.24" ytl="13.83" xbr="568.54" ybr="296.02" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="85.18" ytl="15.18" xbr="569.76" ybr="303.22" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="87.11" ytl="16.52" xbr="570.98" ybr="310.43" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="89.05" ytl="17.87" xbr="572.20" ybr="317.64" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="90.99" ytl="19.22" xbr="573.43" ybr="324.84" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="92.92" ytl="20.57" xbr="574.65" ybr="332.05" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="94.86" ytl="21.91" xbr="575.87" ybr="339.26" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="96.79" ytl="23.26" xbr="577.09" ybr="346.46" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="98.73" ytl="24.61" xbr="578.32" ybr="353.67" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="99.53" ytl="25.80" xbr="577.28" ybr="354.02" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="100.33" ytl="26.99" xbr="576.25" ybr="354.38" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="101.13" ytl="28.18" xbr="575.21" ybr="354.73" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="101.93" ytl="29.37" xbr="574.18" ybr="355.08" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="102.73" ytl="30.56" xbr="573.14" ybr="355.43" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="103.53" ytl="31.75" xbr="572.11" ybr="355.78" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="104.33" ytl="32.94" xbr="571.07" ybr="356.13" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="105.12" ytl="34.13" xbr="570.04" ybr="356.48" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="105.92" ytl="35.32" xbr="569.01" ybr="356.84" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="106.72" ytl="36.51" xbr="567.97" ybr="357.19" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="107.52" ytl="37.70" xbr="566.94" ybr="357.54" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="108.32" ytl="38.89" xbr="565.90" ybr="357.89" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="109.12" ytl="40.08" xbr="564.87" ybr="358.24" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="111.67" ytl="38.61" xbr="564.46" ybr="355.46" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="114.22" ytl="37.15" xbr="564.05" ybr="352.68" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="116.76" ytl="35.68" xbr="563.64" ybr="349.89" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="119.31" ytl="34.22" xbr="563.24" ybr="347.11" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="121.86" ytl="32.75" xbr="562.83" ybr="344.33" />
    <box frame="37" outside="0" occluded="0" keyframe="0" xtl="124.41" ytl="31.29" xbr="562.42" ybr="341.54" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="126.95" ytl="29.82" xbr="562.01" ybr="338.76" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="129.50" ytl="28.36" xbr="561.61" ybr="335.98" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="132.05" ytl="26.89" xbr="561.20" ybr="333.19" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="134.59" ytl="25.43" xbr="560.79" ybr="330.41" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="137.14" ytl="23.96" xbr="560.38" ybr="327.63" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="139.69" ytl="22.50" xbr="559.98" ybr="324.84" />
  </track>
</annotations>
