<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi102.mp4</name>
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
      <source>fi102.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="20.31" ytl="0.00" xbr="500.00" ybr="305.41" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="18.96" ytl="0.04" xbr="499.00" ybr="305.74" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="17.60" ytl="0.08" xbr="498.00" ybr="306.07" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="16.25" ytl="0.12" xbr="497.00" ybr="306.40" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="14.90" ytl="0.16" xbr="496.00" ybr="306.72" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="13.54" ytl="0.20" xbr="495.00" ybr="307.05" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="12.19" ytl="0.25" xbr="494.00" ybr="307.38" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="10.83" ytl="0.29" xbr="493.00" ybr="307.70" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="9.48" ytl="0.33" xbr="492.00" ybr="308.03" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="8.12" ytl="0.37" xbr="491.00" ybr="308.36" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="6.77" ytl="0.41" xbr="490.00" ybr="308.68" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="5.42" ytl="0.45" xbr="489.00" ybr="309.01" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="4.06" ytl="0.49" xbr="488.00" ybr="309.34" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="2.71" ytl="0.53" xbr="487.00" ybr="309.67" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="1.35" ytl="0.57" xbr="486.00" ybr="309.99" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="0.00" ytl="0.61" xbr="485.00" ybr="310.32" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="0.04" ytl="0.61" xbr="486.25" ybr="310.36" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="0.08" ytl="0.61" xbr="487.50" ybr="310.40" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="0.12" ytl="0.61" xbr="488.75" ybr="310.44" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="0.17" ytl="0.61" xbr="490.00" ybr="310.48" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="0.21" ytl="0.61" xbr="491.25" ybr="310.52" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="0.25" ytl="0.61" xbr="492.50" ybr="310.57" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="0.29" ytl="0.61" xbr="493.75" ybr="310.61" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="0.33" ytl="0.61" xbr="495.00" ybr="310.65" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="0.38" ytl="0.61" xbr="496.25" ybr="310.69" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="0.42" ytl="0.61" xbr="497.50" ybr="310.73" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="0.46" ytl="0.61" xbr="498.75" ybr="310.77" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="0.50" ytl="0.61" xbr="500.00" ybr="310.81" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="0.54" ytl="0.61" xbr="501.25" ybr="310.85" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="0.58" ytl="0.61" xbr="502.50" ybr="310.89" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="0.62" ytl="0.61" xbr="503.75" ybr="310.93" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="0.67" ytl="0.61" xbr="492.06" ybr="310.89" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="0.71" ytl="0.61" xbr="480.38" ybr="310.85" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="0.75" ytl="0.61" xbr="468.69" ybr="310.81" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="0.79" ytl="0.61" xbr="457.00" ybr="310.77" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="0.83" ytl="0.61" xbr="445.31" ybr="310.73" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="0.88" ytl="0.61" xbr="433.62" ybr="310.69" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="0.92" ytl="0.61" xbr="421.94" ybr="310.65" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="0.96" ytl="0.61" xbr="410.25" ybr="310.61" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="1.00" ytl="0.61" xbr="398.56" ybr="310.57" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="1.04" ytl="0.61" xbr="386.88" ybr="310.52" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="1.08" ytl="0.61" xbr="375.19" ybr="310.48" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="1.12" ytl="0.61" xbr="363.50" ybr="310.44" />
    <box frame="50" outside="0" occluded="0" keyframe="0" xtl="1.17" ytl="0.61" xbr="351.81" ybr="310.40" />
    <box frame="51" outside="0" occluded="0" keyframe="0" xtl="1.21" ytl="0.61" xbr="340.12" ybr="310.36" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="53" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="54" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="55" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="56" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="57" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="58" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
    <box frame="59" outside="0" occluded="0" keyframe="0" xtl="1.25" ytl="0.61" xbr="328.44" ybr="310.32" />
  </track>
</annotations>
