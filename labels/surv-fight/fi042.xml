<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi042.mp4</name>
      <size>48</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>47</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi042.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="2" outside="0" occluded="0" keyframe="0" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="6" outside="0" occluded="0" keyframe="1" xtl="5.00" ytl="81.56" xbr="458.75" ybr="357.19" />
    <box frame="7" outside="0" occluded="0" keyframe="0" xtl="20.05" ytl="86.72" xbr="458.80" ybr="357.25" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="35.10" ytl="91.88" xbr="458.85" ybr="357.30" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="50.16" ytl="97.03" xbr="458.91" ybr="357.36" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="65.21" ytl="102.19" xbr="458.96" ybr="357.42" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="80.26" ytl="107.34" xbr="459.01" ybr="357.48" />
    <box frame="12" outside="0" occluded="0" keyframe="0" xtl="95.31" ytl="112.50" xbr="459.06" ybr="357.54" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="110.36" ytl="117.66" xbr="459.11" ybr="357.60" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="125.42" ytl="122.81" xbr="459.17" ybr="357.66" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="140.47" ytl="127.97" xbr="459.22" ybr="357.71" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="155.52" ytl="133.12" xbr="459.27" ybr="357.77" />
    <box frame="17" outside="0" occluded="0" keyframe="0" xtl="170.57" ytl="138.28" xbr="459.32" ybr="357.83" />
    <box frame="18" outside="0" occluded="0" keyframe="1" xtl="185.62" ytl="143.44" xbr="459.38" ybr="357.89" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="200.57" ytl="136.70" xbr="474.43" ybr="357.95" />
    <box frame="20" outside="0" occluded="0" keyframe="0" xtl="215.52" ytl="129.96" xbr="489.48" ybr="358.01" />
    <box frame="21" outside="0" occluded="0" keyframe="0" xtl="230.47" ytl="123.22" xbr="504.53" ybr="358.07" />
    <box frame="22" outside="0" occluded="0" keyframe="0" xtl="245.42" ytl="116.48" xbr="519.58" ybr="358.12" />
    <box frame="23" outside="0" occluded="0" keyframe="0" xtl="260.36" ytl="109.75" xbr="534.64" ybr="358.18" />
    <box frame="24" outside="0" occluded="0" keyframe="0" xtl="275.31" ytl="103.01" xbr="549.69" ybr="358.24" />
    <box frame="25" outside="0" occluded="0" keyframe="0" xtl="290.26" ytl="96.27" xbr="564.74" ybr="358.30" />
    <box frame="26" outside="0" occluded="0" keyframe="0" xtl="305.21" ytl="89.53" xbr="579.79" ybr="358.36" />
    <box frame="27" outside="0" occluded="0" keyframe="0" xtl="320.16" ytl="82.79" xbr="594.84" ybr="358.42" />
    <box frame="28" outside="0" occluded="0" keyframe="0" xtl="335.10" ytl="76.05" xbr="609.90" ybr="358.48" />
    <box frame="29" outside="0" occluded="0" keyframe="0" xtl="350.05" ytl="69.32" xbr="624.95" ybr="358.54" />
    <box frame="30" outside="0" occluded="0" keyframe="1" xtl="365.00" ytl="62.58" xbr="640.00" ybr="358.59" />
    <box frame="31" outside="0" occluded="0" keyframe="0" xtl="358.54" ytl="61.52" xbr="639.95" ybr="358.54" />
    <box frame="32" outside="0" occluded="0" keyframe="0" xtl="352.08" ytl="60.47" xbr="639.90" ybr="358.48" />
    <box frame="33" outside="0" occluded="0" keyframe="0" xtl="345.62" ytl="59.41" xbr="639.84" ybr="358.42" />
    <box frame="34" outside="0" occluded="0" keyframe="0" xtl="339.17" ytl="58.36" xbr="639.79" ybr="358.36" />
    <box frame="35" outside="0" occluded="0" keyframe="0" xtl="332.71" ytl="57.30" xbr="639.74" ybr="358.30" />
    <box frame="36" outside="0" occluded="0" keyframe="0" xtl="326.25" ytl="56.25" xbr="639.69" ybr="358.24" />
    <box frame="37" outside="0" occluded="0" keyframe="0" xtl="319.79" ytl="55.20" xbr="639.64" ybr="358.18" />
    <box frame="38" outside="0" occluded="0" keyframe="0" xtl="313.33" ytl="54.14" xbr="639.58" ybr="358.12" />
    <box frame="39" outside="0" occluded="0" keyframe="0" xtl="306.88" ytl="53.09" xbr="639.53" ybr="358.07" />
    <box frame="40" outside="0" occluded="0" keyframe="0" xtl="300.42" ytl="52.03" xbr="639.48" ybr="358.01" />
    <box frame="41" outside="0" occluded="0" keyframe="0" xtl="293.96" ytl="50.98" xbr="639.43" ybr="357.95" />
    <box frame="42" outside="0" occluded="0" keyframe="1" xtl="287.50" ytl="49.92" xbr="639.38" ybr="357.89" />
    <box frame="43" outside="0" occluded="0" keyframe="0" xtl="287.50" ytl="49.92" xbr="639.38" ybr="357.89" />
    <box frame="44" outside="0" occluded="0" keyframe="0" xtl="287.50" ytl="49.92" xbr="639.38" ybr="357.89" />
    <box frame="45" outside="0" occluded="0" keyframe="0" xtl="287.50" ytl="49.92" xbr="639.38" ybr="357.89" />
    <box frame="46" outside="0" occluded="0" keyframe="0" xtl="287.50" ytl="49.92" xbr="639.38" ybr="357.89" />
    <box frame="47" outside="0" occluded="0" keyframe="0" xtl="287.50" ytl="49.92" xbr="639.38" ybr="357.89" />
  </track>
</annotations>
