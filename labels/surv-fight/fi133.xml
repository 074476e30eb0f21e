<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi133.mp4</name>
      <size>20</size>
      <mode>interpolation</mode>
      <start_frame>0</start_frame>
      <stop_frame>19</stop_frame>
      <labels>
        <label>
          <name>fight</name>
        </label>
      </labels>
      <original_size>
        <width>640</width>
        <height>360</height>
      </original_size>
      <source>fi133.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="542.81" ytl="105.47" xbr="640.00" ybr="251.72" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="542.81" ytl="105.47" xbr="640.00" ybr="251.72" />
    <box frame="2" outside="0" occluded="0" keyframe="1" xtl="542.81" ytl="105.47" xbr="640.00" ybr="251.72" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="516.22" ytl="88.17" xbr="628.25" ybr="247.08" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="489.62" ytl="70.88" xbr="616.50" ybr="242.44" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="463.03" ytl="53.58" xbr="604.75" ybr="237.80" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="436.44" ytl="36.28" xbr="593.00" ybr="233.16" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="409.84" ytl="18.98" xbr="581.25" ybr="228.52" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="408.28" ytl="17.86" xbr="574.69" ybr="226.83" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="406.72" ytl="16.73" xbr="568.12" ybr="225.14" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="405.16" ytl="15.61" xbr="561.56" ybr="223.45" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="403.59" ytl="14.48" xbr="555.00" ybr="221.77" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="402.03" ytl="13.36" xbr="548.44" ybr="220.08" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="400.69" ytl="11.74" xbr="549.06" ybr="219.38" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="399.34" ytl="10.12" xbr="549.69" ybr="218.67" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="398.00" ytl="8.51" xbr="550.31" ybr="217.97" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="396.66" ytl="6.89" xbr="550.94" ybr="217.27" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="395.31" ytl="5.27" xbr="551.56" ybr="216.56" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="395.31" ytl="5.27" xbr="551.56" ybr="216.56" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="395.31" ytl="5.27" xbr="551.56" ybr="216.56" />
  </track>
</annotations>
