<annotations><meta><task><size>45</size></task>
<original_size><width>160</width><height>96</height>
</original_size></meta>
<track label="fight">
<box frame="15" outside="0" xtl="15" ytl="8" xbr="71" ybr="56"/>
<box frame="16" outside="0" xtl="15" ytl="8" xbr="71" ybr="56"/>
<box frame="17" outside="0" xtl="15" ytl="8" xbr="71" ybr="56"/>
<box frame="18" outside="0" xtl="16" ytl="8" xbr="72" ybr="56"/>
<box frame="19" outside="0" xtl="16" ytl="8" xbr="72" ybr="56"/>
<box frame="20" outside="0" xtl="16" ytl="8" xbr="72" ybr="56"/>
<box frame="21" outside="0" xtl="17" ytl="8" xbr="73" ybr="56"/>
<box frame="22" outside="0" xtl="17" ytl="8" xbr="73" ybr="56"/>
<box frame="23" outside="0" xtl="17" ytl="8" xbr="73" ybr="56"/>
<box frame="24" outside="0" xtl="18" ytl="8" xbr="74" ybr="56"/>
<box frame="25" outside="0" xtl="18" ytl="8" xbr="74" ybr="56"/>
<box frame="26" outside="0" xtl="18" ytl="8" xbr="74" ybr="56"/>
<box frame="27" outside="0" xtl="19" ytl="8" xbr="75" ybr="56"/>
<box frame="28" outside="0" xtl="19" ytl="8" xbr="75" ybr="56"/>
<box frame="29" outside="0" xtl="19" ytl="8" xbr="75" ybr="56"/>
<box frame="30" outside="0" xtl="20" ytl="8" xbr="76" ybr="56"/>
<box frame="31" outside="0" xtl="20" ytl="8" xbr="76" ybr="56"/>
<box frame="32" outside="0" xtl="20" ytl="8" xbr="76" ybr="56"/>
<box frame="33" outside="0" xtl="21" ytl="8" xbr="77" ybr="56"/>
<box frame="34" outside="0" xtl="21" ytl="8" xbr="77" ybr="56"/>
<box frame="35" outside="0" xtl="21" ytl="8" xbr="77" ybr="56"/>
<box frame="36" outside="0" xtl="22" ytl="8" xbr="78" ybr="56"/>
<box frame="37" outside="0" xtl="22" ytl="8" xbr="78" ybr="56"/>
<box frame="38" outside="0" xtl="22" ytl="8" xbr="78" ybr="56"/>
<box frame="39" outside="0" xtl="23" ytl="8" xbr="79" ybr="56"/>
<box frame="40" outside="0" xtl="23" ytl="8" xbr="79" ybr="56"/>
<box frame="41" outside="0" xtl="23" ytl="8" xbr="79" ybr="56"/>
<box frame="42" outside="0" xtl="24" ytl="8" xbr="80" ybr="56"/>
<box frame="43" outside="0" xtl="24" ytl="8" xbr="80" ybr="56"/>
<box frame="44" outside="0" xtl="24" ytl="8" xbr="80" ybr="56"/>
<box frame="45" outside="1" xtl="24" ytl="8" xbr="80" ybr="56"/>
</track>
</annotations>