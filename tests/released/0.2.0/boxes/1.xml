<annotations><meta><task><size>45</size></task>
<original_size><width>160</width><height>96</height>
</original_size></meta>
<track label="fight">
<box frame="15" outside="0" xtl="38" ytl="8" xbr="94" ybr="56"/>
<box frame="16" outside="0" xtl="38" ytl="8" xbr="94" ybr="56"/>
<box frame="17" outside="0" xtl="38" ytl="8" xbr="94" ybr="56"/>
<box frame="18" outside="0" xtl="39" ytl="8" xbr="95" ybr="56"/>
<box frame="19" outside="0" xtl="39" ytl="8" xbr="95" ybr="56"/>
<box frame="20" outside="0" xtl="39" ytl="8" xbr="95" ybr="56"/>
<box frame="21" outside="0" xtl="40" ytl="8" xbr="96" ybr="56"/>
<box frame="22" outside="0" xtl="40" ytl="8" xbr="96" ybr="56"/>
<box frame="23" outside="0" xtl="40" ytl="8" xbr="96" ybr="56"/>
<box frame="24" outside="0" xtl="41" ytl="8" xbr="97" ybr="56"/>
<box frame="25" outside="0" xtl="41" ytl="8" xbr="97" ybr="56"/>
<box frame="26" outside="0" xtl="41" ytl="8" xbr="97" ybr="56"/>
<box frame="27" outside="0" xtl="42" ytl="8" xbr="98" ybr="56"/>
<box frame="28" outside="0" xtl="42" ytl="8" xbr="98" ybr="56"/>
<box frame="29" outside="0" xtl="42" ytl="8" xbr="98" ybr="56"/>
<box frame="30" outside="0" xtl="43" ytl="8" xbr="99" ybr="56"/>
<box frame="31" outside="0" xtl="43" ytl="8" xbr="99" ybr="56"/>
<box frame="32" outside="0" xtl="43" ytl="8" xbr="99" ybr="56"/>
<box frame="33" outside="0" xtl="44" ytl="8" xbr="100" ybr="56"/>
<box frame="34" outside="0" xtl="44" ytl="8" xbr="100" ybr="56"/>
<box frame="35" outside="0" xtl="44" ytl="8" xbr="100" ybr="56"/>
<box frame="36" outside="0" xtl="45" ytl="8" xbr="101" ybr="56"/>
<box frame="37" outside="0" xtl="45" ytl="8" xbr="101" ybr="56"/>
<box frame="38" outside="0" xtl="45" ytl="8" xbr="101" ybr="56"/>
<box frame="39" outside="0" xtl="46" ytl="8" xbr="102" ybr="56"/>
<box frame="40" outside="0" xtl="46" ytl="8" xbr="102" ybr="56"/>
<box frame="41" outside="0" xtl="46" ytl="8" xbr="102" ybr="56"/>
<box frame="42" outside="0" xtl="47" ytl="8" xbr="103" ybr="56"/>
<box frame="43" outside="0" xtl="47" ytl="8" xbr="103" ybr="56"/>
<box frame="44" outside="0" xtl="47" ytl="8" xbr="103" ybr="56"/>
<box frame="45" outside="1" xtl="47" ytl="8" xbr="103" ybr="56"/>
</track>
</annotations>