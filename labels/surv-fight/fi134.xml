<?xml version='1.0' encoding='utf-8'?>
<annotations>
  <version>1.1</version>
  <meta>
    <task>
      <name>fi134.mp4</name>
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
      <source>fi134.mp4</source>
    </task>
  </meta>
  <track id="0" label="fight">
    <box frame="0" outside="0" occluded="0" keyframe="0" xtl="372.81" ytl="35.86" xbr="442.19" ybr="200.39" />
    <box frame="1" outside="0" occluded="0" keyframe="0" xtl="372.81" ytl="35.86" xbr="442.19" ybr="200.39" />
    <box frame="2" outside="0" occluded="0" keyframe="1" xtl="372.81" ytl="35.86" xbr="442.19" ybr="200.39" />
    <box frame="3" outside="0" occluded="0" keyframe="0" xtl="343.88" ytl="38.60" xbr="440.03" ybr="229.78" />
    <box frame="4" outside="0" occluded="0" keyframe="0" xtl="314.94" ytl="41.34" xbr="437.88" ybr="259.17" />
    <box frame="5" outside="0" occluded="0" keyframe="0" xtl="286.00" ytl="44.09" xbr="435.72" ybr="288.56" />
    <box frame="6" outside="0" occluded="0" keyframe="0" xtl="257.06" ytl="46.83" xbr="433.56" ybr="317.95" />
    <box frame="7" outside="0" occluded="0" keyframe="1" xtl="228.12" ytl="49.57" xbr="431.41" ybr="347.34" />
    <box frame="8" outside="0" occluded="0" keyframe="0" xtl="254.31" ytl="52.10" xbr="461.88" ybr="321.19" />
    <box frame="9" outside="0" occluded="0" keyframe="0" xtl="280.50" ytl="54.63" xbr="492.34" ybr="295.03" />
    <box frame="10" outside="0" occluded="0" keyframe="0" xtl="306.69" ytl="57.16" xbr="522.81" ybr="268.88" />
    <box frame="11" outside="0" occluded="0" keyframe="0" xtl="332.88" ytl="59.70" xbr="553.28" ybr="242.72" />
    <box frame="12" outside="0" occluded="0" keyframe="1" xtl="359.06" ytl="62.23" xbr="583.75" ybr="216.56" />
    <box frame="13" outside="0" occluded="0" keyframe="0" xtl="332.75" ytl="63.63" xbr="574.81" ybr="243.84" />
    <box frame="14" outside="0" occluded="0" keyframe="0" xtl="306.44" ytl="65.04" xbr="565.88" ybr="271.12" />
    <box frame="15" outside="0" occluded="0" keyframe="0" xtl="280.12" ytl="66.45" xbr="556.94" ybr="298.41" />
    <box frame="16" outside="0" occluded="0" keyframe="0" xtl="253.81" ytl="67.85" xbr="548.00" ybr="325.69" />
    <box frame="17" outside="0" occluded="0" keyframe="1" xtl="227.50" ytl="69.26" xbr="539.06" ybr="352.97" />
    <box frame="18" outside="0" occluded="0" keyframe="0" xtl="227.50" ytl="69.26" xbr="539.06" ybr="352.97" />
    <box frame="19" outside="0" occluded="0" keyframe="0" xtl="227.50" ytl="69.26" xbr="539.06" ybr="352.97" />
  </track>
</annotations>
