<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi018.mp4</name>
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
        <width>480</width>
        <height>360</height>
      </original_size>
      <source>fi018.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="169.92" ytl="6.68" xbr="476.72" ybr="325.55" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="163.06" ytl="6.56" xbr="476.71" ybr="325.55" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="156.20" ytl="6.45" xbr="476.70" ybr="325.55" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="149.34" ytl="6.33" xbr="476.70" ybr="325.55" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="142.48" ytl="6.21" xbr="476.69" ybr="325.55" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="135.62" ytl="6.09" xbr="476.68" ybr="325.55" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="128.77" ytl="5.98" xbr="476.67" ybr="325.55" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="121.91" ytl="5.86" xbr="476.66" ybr="325.55" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="115.05" ytl="5.74" xbr="476.66" ybr="325.55" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="108.19" ytl="5.62" xbr="476.65" ybr="325.55" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="101.33" ytl="5.51" xbr="476.64" ybr="325.55" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="94.47" ytl="5.39" xbr="476.63" ybr="325.55" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="87.61" ytl="5.27" xbr="476.62" ybr="325.55" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="80.75" ytl="5.16" xbr="476.62" ybr="325.55" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="73.89" ytl="5.04" xbr="476.61" ybr="325.55" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="67.03" ytl="4.92" xbr="476.60" ybr="325.55" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="63.03" ytl="5.27" xbr="476.63" ybr="325.55" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="59.03" ytl="5.62" xbr="476.66" ybr="325.55" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="55.03" ytl="5.98" xbr="476.70" ybr="325.55" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="51.03" ytl="6.33" xbr="476.73" ybr="325.55" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="47.03" ytl="6.68" xbr="476.76" ybr="325.55" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="43.03" ytl="7.03" xbr="476.79" ybr="325.55" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="39.03" ytl="7.38" xbr="476.82" ybr="325.55" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="35.03" ytl="7.73" xbr="476.85" ybr="325.55" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="31.03" ytl="8.09" xbr="476.88" ybr="325.55" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="27.03" ytl="8.44" xbr="476.91" ybr="325.55" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="23.03" ytl="8.79" xbr="476.95" ybr="325.55" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="19.03" ytl="9.14" xbr="476.98" ybr="325.55" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="15.03" ytl="9.49" xbr="477.01" ybr="325.55" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="11.03" ytl="9.84" xbr="477.04" ybr="325.55" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="7.03" ytl="10.20" xbr="477.07" ybr="325.55" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="18.25" ytl="9.70" xbr="476.97" ybr="325.45" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="29.47" ytl="9.21" xbr="476.87" ybr="325.36" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="40.69" ytl="8.72" xbr="476.77" ybr="325.27" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="51.91" ytl="8.23" xbr="476.66" ybr="325.17" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="63.12" ytl="7.73" xbr="476.56" ybr="325.08" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="74.34" ytl="7.24" xbr="476.46" ybr="324.98" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="85.56" ytl="6.75" xbr="476.36" ybr="324.89" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="96.78" ytl="6.26" xbr="476.26" ybr="324.80" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="108.00" ytl="5.77" xbr="476.16" ybr="324.70" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="119.22" ytl="5.27" xbr="476.05" ybr="324.61" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="130.44" ytl="4.78" xbr="475.95" ybr="324.52" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="141.66" ytl="4.29" xbr="475.85" ybr="324.42" />
    <box frame="50" outside="0" occluded="0" keyframe="0" xtl="152.88" ytl="3.80" xbr="475.75" ybr="324.33" />
    <box frame="51" outside="0" occluded="0" keyframe="0" xtl="164.09" ytl="3.30" xbr="475.65" ybr="324.23" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="53" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="54" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="55" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="56" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="57" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="58" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
    <box frame="59" outside="0" occluded="0" keyframe="0" xtl="175.31" ytl="2.81" xbr="475.55" ybr="324.14" />
  </track>
</annotations>
