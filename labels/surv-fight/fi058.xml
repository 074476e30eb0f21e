<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi058.mp4</name>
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
        <width>1280</width>
        <height>720</height>
      </original_size>
      <source>fi058.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="493.75" ytl="1.41" xbr="1278.12" ybr="707.34" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="496.58" ytl="1.41" xbr="1261.17" ybr="707.53" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="499.42" ytl="1.41" xbr="1244.21" ybr="707.72" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="502.25" ytl="1.41" xbr="1227.25" ybr="707.91" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="505.08" ytl="1.41" xbr="1210.29" ybr="708.09" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="507.92" ytl="1.41" xbr="1193.33" ybr="708.28" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="510.75" ytl="1.41" xbr="1176.38" ybr="708.47" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="513.58" ytl="1.41" xbr="1159.42" ybr="708.66" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="516.42" ytl="1.41" xbr="1142.46" ybr="708.84" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="519.25" ytl="1.41" xbr="1125.50" ybr="709.03" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="522.08" ytl="1.41" xbr="1108.54" ybr="709.22" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="524.92" ytl="1.41" xbr="1091.58" ybr="709.41" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="527.75" ytl="1.41" xbr="1074.62" ybr="709.59" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="530.58" ytl="1.41" xbr="1057.67" ybr="709.78" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="533.42" ytl="1.41" xbr="1040.71" ybr="709.97" />
    <box frame="22" outside="0" occluded="0" keyframe="1" xtl="536.25" ytl="1.41" xbr="1023.75" ybr="710.16" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="536.67" ytl="1.50" xbr="1040.83" ybr="710.06" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="537.08" ytl="1.59" xbr="1057.92" ybr="709.97" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="537.50" ytl="1.69" xbr="1075.00" ybr="709.88" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="537.92" ytl="1.78" xbr="1092.08" ybr="709.78" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="538.33" ytl="1.88" xbr="1109.17" ybr="709.69" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="538.75" ytl="1.97" xbr="1126.25" ybr="709.59" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="539.17" ytl="2.06" xbr="1143.33" ybr="709.50" />
    <box frame="30" outside="0" occluded="0" keyframe="0" xtl="539.58" ytl="2.16" xbr="1160.42" ybr="709.41" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="540.00" ytl="2.25" xbr="1177.50" ybr="709.31" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="540.42" ytl="2.34" xbr="1194.58" ybr="709.22" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="540.83" ytl="2.44" xbr="1211.67" ybr="709.12" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="541.25" ytl="2.53" xbr="1228.75" ybr="709.03" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="541.67" ytl="2.62" xbr="1245.83" ybr="708.94" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="542.08" ytl="2.72" xbr="1262.92" ybr="708.84" />
    <box frame="37" outside="0" occluded="0" keyframe="1" xtl="542.50" ytl="2.81" xbr="1280.00" ybr="708.75" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="540.17" ytl="4.03" xbr="1278.17" ybr="708.94" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="537.83" ytl="5.25" xbr="1276.33" ybr="709.12" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="535.50" ytl="6.47" xbr="1274.50" ybr="709.31" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="533.17" ytl="7.69" xbr="1272.67" ybr="709.50" />
    <box frame="42" outside="0" occluded="0" keyframe="0" xtl="530.83" ytl="8.91" xbr="1270.83" ybr="709.69" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="528.50" ytl="10.12" xbr="1269.00" ybr="709.88" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="526.17" ytl="11.34" xbr="1267.17" ybr="710.06" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="523.83" ytl="12.56" xbr="1265.33" ybr="710.25" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="521.50" ytl="13.78" xbr="1263.50" ybr="710.44" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="519.17" ytl="15.00" xbr="1261.67" ybr="710.62" />
    <box frame="48" outside="0" occluded="0" keyframe="0" xtl="516.83" ytl="16.22" xbr="1259.83" ybr="710.81" />
    <box frame="49" outside="0" occluded="0" keyframe="0" xtl="514.50" ytl="17.44" xbr="1258.00" ybr="711.00" />
    <box frame="50" outside="0" occluded="0" keyframe="0" xtl="512.17" ytl="18.66" xbr="1256.17" ybr="711.19" />
    <box frame="51" outside="0" occluded="0" keyframe="0" xtl="509.83" ytl="19.88" xbr="1254.33" ybr="711.38" />
    <box frame="52" outside="0" occluded="0" keyframe="1" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="53" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="54" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="55" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="56" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="57" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="58" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
    <box frame="59" outside="0" occluded="0" keyframe="0" xtl="507.50" ytl="21.09" xbr="1252.50" ybr="711.56" />
  </track>
</annotations>
