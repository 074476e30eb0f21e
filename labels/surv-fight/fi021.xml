<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi021.mp4</name>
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
      <source>fi021.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="11.00" ytl="15.12" xbr="341.43" ybr="341.72" />
    <box frame="7" outside="0" occluded="0" keyframe="0" xtl="11.69" ytl="14.11" xbr="333.12" ybr="342.48" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="12.38" ytl="13.10" xbr="324.82" ybr="343.24" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="13.07" ytl="12.08" xbr="316.52" ybr="344.00" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="13.75" ytl="11.07" xbr="308.21" ybr="344.77" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="14.44" ytl="10.06" xbr="299.91" ybr="345.53" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="15.13" ytl="9.05" xbr="291.60" ybr="346.29" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="15.82" ytl="8.04" xbr="283.30" ybr="347.05" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="16.51" ytl="7.03" xbr="275.00" ybr="347.81" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="17.19" ytl="6.02" xbr="266.69" ybr="348.57" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="17.88" ytl="5.01" xbr="258.39" ybr="349.34" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="18.57" ytl="4.00" xbr="250.08" ybr="350.10" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="19.26" ytl="2.99" xbr="241.78" ybr="350.86" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="18.65" ytl="3.03" xbr="252.10" ybr="351.08" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="18.03" ytl="3.07" xbr="262.42" ybr="351.29" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="17.42" ytl="3.11" xbr="272.75" ybr="351.51" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="16.81" ytl="3.15" xbr="283.07" ybr="351.72" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="16.20" ytl="3.19" xbr="293.39" ybr="351.94" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="15.59" ytl="3.23" xbr="303.71" ybr="352.16" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="14.98" ytl="3.27" xbr="314.03" ybr="352.37" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="14.37" ytl="3.31" xbr="324.36" ybr="352.59" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="13.75" ytl="3.35" xbr="334.68" ybr="352.81" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="13.14" ytl="3.39" xbr="345.00" ybr="353.02" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="12.53" ytl="3.43" xbr="355.32" ybr="353.24" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="11.92" ytl="3.48" xbr="365.64" ybr="353.46" />
    <box frame="31" outside="0" occluded="0" keyframe="1" xtl="11.31" ytl="3.52" xbr="375.97" ybr="353.67" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="12.05" ytl="3.34" xbr="390.69" ybr="351.15" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="12.79" ytl="3.16" xbr="405.41" ybr="348.63" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="13.53" ytl="2.99" xbr="420.14" ybr="346.11" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="14.26" ytl="2.81" xbr="434.86" ybr="343.59" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="15.00" ytl="2.64" xbr="449.58" ybr="341.07" />
    <box frame="37" outside="0" occluded="0" keyframe="0" xtl="15.74" ytl="2.46" xbr="464.30" ybr="338.55" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="16.48" ytl="2.29" xbr="479.03" ybr="336.04" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="17.22" ytl="2.11" xbr="493.75" ybr="333.52" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="17.96" ytl="1.93" xbr="508.47" ybr="331.00" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="18.70" ytl="1.76" xbr="523.19" ybr="328.48" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="19.44" ytl="1.58" xbr="537.92" ybr="325.96" />
    <box frame="43" outside="0" occluded="0" keyframe="1" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="20.17" ytl="1.41" xbr="552.64" ybr="323.44" />
  </track>
</annotations>
