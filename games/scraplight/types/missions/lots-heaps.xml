<?xml version="1.0" encoding="UTF-8"?>
<!-- The scrap and the stacked cars round mission 2's lots. -->
<types version="1">
  <!-- Those that line the lots come first, and then those behind them. -->
  <group id="lots-heaps">
    <static type="car-stack-low" position="49.6 0 -17.8" rotation="0 -135 0"/>
    <static type="car-stack" position="53.6 0 -16" rotation="0 -85 0"/>
    <static type="car-stack" position="57.4 0 -15.8" rotation="0 72 0"/>
    <static type="car-stack-low" position="61 0 -14.2" rotation="0 -128 0"/>
    <static type="car-stack-tall" position="63.8 0 -11.2" rotation="0 34 0"/>
    <static type="car-stack" position="65 0 -7.4" rotation="0 4 0"/>
    <static type="car-stack-tall" position="64 0 -1.2" rotation="0 147 0"/>
    <static type="car-stack-tall" position="62 0 2.6" rotation="0 -11 0"/>
    <static type="car-stack" position="62 0 6.6" rotation="0 176 0"/>
    <static type="car-stack" position="61.8 0 10.6" rotation="0 -6 0"/>
    <static type="car-stack" position="61.8 0 14.6" rotation="0 -4 0"/>
    <static type="car-stack" position="60.8 0 20.8" rotation="0 134 0"/>
    <static type="car-stack" position="56.6 0 22" rotation="0 -92 0"/>
    <static type="car-stack" position="52.6 0 22" rotation="0 89 0"/>
    <static type="car-stack" position="50 0 24.8" rotation="0 -180 0"/>
    <static type="car-stack" position="49.8 0 28.8" rotation="0 -2 0"/>
    <static type="car-stack" position="49.8 0 32.8" rotation="0 178 0"/>
    <static type="car-stack" position="49.8 0 36.8" rotation="0 -154 0"/>
    <static type="car-stack-low" position="54 0 35.4" rotation="0 -55 0"/>
    <static type="car-stack-tall" position="57.8 0 34" rotation="0 -87 0"/>
    <static type="car-stack-tall" position="61.8 0 34.2" rotation="0 -108 0"/>
    <static type="car-stack" position="49.6 0 44.8" rotation="0 71 0"/>
    <static type="car-stack-low" position="45.6 0 43.8" rotation="0 66 0"/>
    <static type="car-stack-tall" position="42.4 0 41" rotation="0 21 0"/>
    <static type="car-stack" position="42.2 0 37.2" rotation="0 -5 0"/>
    <static type="car-stack" position="39.8 0 34" rotation="0 -94 0"/>
    <static type="car-stack" position="35.8 0 34" rotation="0 90 0"/>
    <static type="car-stack-low" position="29.2 0 32.8" rotation="0 47 0"/>
    <static type="car-stack" position="28 0 28.6"/>
    <static type="car-stack" position="28 0 24.6" rotation="0 -4 0"/>
    <static type="car-stack" position="28 0 20.6" rotation="0 31 0"/>
    <static type="car-stack-low" position="24 0 11.4" rotation="0 80 0"/>
    <static type="car-stack-low" position="28 0 12" rotation="0 130 0"/>
    <static type="car-stack-low" position="28 0 8" rotation="0 -3 0"/>
    <static type="car-stack" position="29.2 0 0.2" rotation="0 136 0"/>
    <static type="car-stack-tall" position="33.2 0 -1" rotation="0 85 0"/>
    <static type="car-stack" position="37.2 0 -1" rotation="0 -96 0"/>
    <static type="car-stack" position="41.2 0 -0.8" rotation="0 -92 0"/>
    <static type="car-stack-tall" position="45 0 -5.6" rotation="0 -1 0"/>
    <static type="car-stack" position="45.4 0 -9.4" rotation="0 -171 0"/>
    <static type="car-stack-low" position="36 0 7" rotation="0 -49 0"/>
    <static type="car-stack" position="36 0 11" rotation="0 176 0"/>
    <static type="car-stack" position="36 0 15" rotation="0 -180 0"/>
    <static type="car-stack" position="36 0 19" rotation="0 1 0"/>
    <static type="car-stack-low" position="36 0 23" rotation="0 2 0"/>
    <static type="car-stack" position="38.4 0 26" rotation="0 -88 0"/>
    <static type="car-stack-low" position="42 0 24" rotation="0 1 0"/>
    <static type="car-stack-low" position="41.8 0 20" rotation="0 3 0"/>
    <static type="car-stack" position="41.8 0 16" rotation="0 -177 0"/>
    <static type="car-stack" position="41.6 0 12" rotation="0 2 0"/>
    <static type="car-stack" position="41.6 0 8" rotation="0 -153 0"/>
    <static type="car-stack-low" position="37.2 0 7" rotation="0 96 0"/>
    <static type="car-stack-low" position="48.8 0 2" rotation="0 -60 0"/>
    <static type="car-stack-low" position="49 0 6" rotation="0 -174 0"/>
    <static type="car-stack-low" position="49.2 0 10" rotation="0 -176 0"/>
    <static type="car-stack" position="50.2 0 13.8" rotation="0 65 0"/>
    <static type="car-stack-low" position="54 0 12.8" rotation="0 -9 0"/>
    <static type="car-stack-low" position="54 0 8.8" rotation="0 -1 0"/>
    <static type="car-stack-low" position="54 0 4.8" rotation="0 21 0"/>
    <static type="car-stack-low" position="50.4 0 3" rotation="0 65 0"/>
    <static type="scrap-ridge" position="-40.8 0 -18.2" rotation="0 -105 0"/>
    <static type="scrap-ridge" position="-41.8 0 -24.8" rotation="0 169 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="40 0 -30.8" rotation="0 -91 0"/>
    <static type="scrap-ridge" position="42.8 0 -24.8" rotation="0 156 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="49 0 -20" rotation="0 -50 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="65.8 0 35.8" rotation="0 132 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="68.2 0 42" rotation="0 -90 0" scale="1 1.1 1"/>
    <static type="van" position="68.4 2.2 41.4" rotation="-7 144 -18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="65.8 0 48.4" rotation="0 -134 0" scale="1 1.2 1"/>
    <static type="hatchback-yellow" position="65 2.4 49.4" rotation="12 -80 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="59.6 0 51.2" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="52.6 0 48.8" rotation="0 137 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="46.2 0 45" rotation="0 -14 0"/>
    <static type="sedan-blue" position="47.2 2 45.8" rotation="-11 173 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="23.6 0 21.2" rotation="0 169 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="13 0 22" rotation="0 -132 0" scale="1 1.1 1"/>
    <static type="pickup-orange" position="14 2.2 21.6" rotation="4 -113 6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="7.4 0 29.2" rotation="0 97 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="8.4 0 37.2" rotation="0 97 0"/>
    <static type="scrap-ridge" position="8.2 0 45" rotation="0 -117 0"/>
    <static type="scrap-ridge" position="4 0 51.8" rotation="0 -119 0" scale="1 1.1 1"/>
    <static type="pickup-orange" position="4.2 2.2 52" rotation="-9 -13 20" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-0.8 0 58" rotation="0 29 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-7 0 58.2" rotation="0 -26 0"/>
    <static type="sedan-blue" position="-7.2 2 59" rotation="-8 126 18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-10.8 0 53.2" rotation="0 -81 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-8.8 0 46.8" rotation="0 57 0" scale="1 1.2 1"/>
    <static type="pickup-teal" position="-8.8 2.4 46.2" rotation="12 -167 -13" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-5.2 0 38.4" rotation="0 97 0" scale="1 1.2 1"/>
    <static type="hatchback-yellow" position="-4.6 2.4 37.4" rotation="16 107 -3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-6.2 0 30.4" rotation="0 -83 0"/>
    <static type="scrap-ridge" position="-9.8 0 24.8" rotation="0 -31 0"/>
    <static type="hatchback-yellow" position="-9.2 2 24.4" rotation="13 132 10" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-17.6 0 20.6" rotation="0 -167 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-24.6 0 25.6" rotation="0 88 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-28 0 30.2" rotation="0 4 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-36 0 30.2" scale="1 0.9 1"/>
    <static type="hatchback-yellow" position="-37 1.8 29.8" rotation="11 172 -14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-44 0 30.2" rotation="0 -180 0"/>
    <static type="scrap-ridge" position="-52 0 30.2" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-60 0 30.2" scale="1 1.2 1"/>
    <static type="hatchback-green" position="-59.2 2.4 30.2" rotation="-14 -24 -20" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-30.2 0 -13.8" rotation="0 101 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-26 0 -8" rotation="0 153 0" scale="1 1.2 1"/>
    <static type="van" position="-25.6 2.4 -7.2" rotation="3 96 -11" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-24.8 0 -3" rotation="0 -90 0" scale="1 1.2 1"/>
    <static type="hatchback-green" position="-25.2 2.4 -3.8" rotation="-14 160 -19" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-24.8 0 5" rotation="0 90 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-21.4 0 9.8" rotation="0 -168 0" scale="1 1.2 1"/>
    <static type="sedan-red" position="-22 2.4 10" rotation="-11 -111 -2" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-17 0 5.8" rotation="0 78 0" scale="1 1.2 1"/>
    <static type="hatchback-yellow" position="-17.2 2.4 5.2" rotation="-5 -157 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-14 0 -1" rotation="0 -125 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-8.2 0 -5.6" rotation="0 25 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-3.6 0 -10.6" rotation="0 -107 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-3.8 0 -18" rotation="0 102 0"/>
    <static type="scrap-ridge" position="-8.6 0 -24.6" rotation="0 -1 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-16.6 0 -24.6" rotation="0 179 0" scale="1 1.1 1"/>
    <static type="pickup-teal" position="-17.2 2.2 -24.4" rotation="14 -31 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-28.2 0 -22" rotation="0 68 0"/>
    <static type="hatchback-green" position="-28.6 2 -21.4" rotation="15 -111 -5" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="7.2 0 -21.8" rotation="0 102 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="8.8 0 -14" rotation="0 -85 0"/>
    <static type="scrap-ridge" position="9.6 0 -4.8" rotation="0 -31 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="14.8 0 0.4" rotation="0 -58 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="20.8 0 9.8" rotation="0 -9 0" scale="1 1.2 1"/>
    <static type="van" position="20.6 2.4 9.4" rotation="15 -164 14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="43.8 0 -4.8" rotation="0 97 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="41.4 0 -12.8" rotation="0 130 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="35.4 0 -16.6" rotation="0 -22 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="30.4 0 -21.6" rotation="0 -69 0"/>
    <static type="hatchback-green" position="30 2 -20.8" rotation="4 18 4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="25.6 0 -24.8"/>
    <static type="scrap-ridge" position="17.6 0 -24.8" scale="1 1.2 1"/>
    <static type="scrap-heap" position="50.8 0 36" rotation="0 -57 0" scale="0.8"/>
    <static type="scrap-heap" position="-66 0 29" rotation="0 -67 0" scale="0.8"/>
    <static type="scrap-heap" position="-23 0 -24.8" rotation="0 110 0" scale="0.8"/>
    <static type="scrap-heap" position="17.4 0 6.2" rotation="0 92 0" scale="0.8"/>
    <static type="scrap-heap" position="11 0 -24.8" rotation="0 -158 0" scale="0.8"/>
    <static type="scrap-heap" position="-76 0 -7" rotation="0 119 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-75 0 3" rotation="0 -119 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-75 0 14" rotation="0 150 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-75 0 27" rotation="0 -27 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-71 0 37" rotation="0 72 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-70 0 -16" rotation="0 146 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-62 0 -23" rotation="0 -32 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-61 0 36" rotation="0 149 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-54 0 -48" rotation="0 18 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-54 0 -37" rotation="0 -157 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-51 0 -60" rotation="0 -157 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-51 0 -27" rotation="0 -145 0" scale="2 1.2 2"/>
    <static type="hatchback-green" position="-50.6 3.2 -27.6" rotation="-2 55 -2" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-51 0 37" rotation="0 -88 0" scale="2 1.4 2"/>
    <static type="van" position="-50.2 3.6 38" rotation="-17 -122 14" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-40 0 -63" rotation="0 38 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-40 0 37" rotation="0 74 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-29 0 -63" rotation="0 -18 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-29 0 35" rotation="0 -129 0" scale="1.8 1.4 1.8"/>
    <static type="scrap-heap" position="-24 0 -19" rotation="0 -147 0" scale="1.8 1.6 1.8"/>
    <static type="sedan-blue" position="-22.6 4.2 -18.8" rotation="-6 132 -10" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-20 0 -60" rotation="0 -77 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-20 0 -11" rotation="0 -80 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-19 0 30" rotation="0 101 0" scale="2 1.6 2"/>
    <static type="pickup-teal" position="-19.6 4.2 29.6" rotation="-3 79 -13" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-20 0 50" rotation="0 -100 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-17 0 60" rotation="0 118 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-14 0 -20" rotation="0 -160 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-13 0 39" rotation="0 -40 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-8 0 -63" rotation="0 155 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-7 0 67" rotation="0 -143 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="3 0 -63" rotation="0 148 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="3 0 63" rotation="0 47 0" scale="2 1.4 2"/>
    <static type="sedan-blue" position="3.2 3.6 63.2" rotation="14 -82 -12" shape="none" tags="fades"/>
    <static type="scrap-heap" position="10 0 53" rotation="0 -28 0" scale="2 1.6 2"/>
    <static type="sedan-red" position="9.6 4.2 52.4" rotation="-4 78 15" shape="none" tags="fades"/>
    <static type="scrap-heap" position="14 0 -62" rotation="0 153 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="14 0 -18" rotation="0 -168 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="13 0 30" rotation="0 -92 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="14 0 40" rotation="0 26 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="19 0 -8" rotation="0 -120 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="24 0 -19" rotation="0 -117 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="23 0 36" rotation="0 -1 0" scale="2 1.2 2"/>
    <static type="hatchback-yellow" position="23.2 3.2 36.2" rotation="16 -155 -1" shape="none" tags="fades"/>
    <static type="scrap-heap" position="25 0 -63" rotation="0 -136 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="28 0 44" rotation="0 -111 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="31 0 -11" rotation="0 101 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="36 0 -64" rotation="0 -3 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="37 0 49" rotation="0 -27 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="45 0 -58" rotation="0 -105 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="46 0 -47" rotation="0 -116 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="46 0 -33" rotation="0 -96 0" scale="2 1.4 2"/>
    <static type="hatchback-green" position="45.4 3.6 -33.4" rotation="-5 17 20" shape="none" tags="fades"/>
    <static type="scrap-heap" position="46 0 56" rotation="0 -91 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="53 0 -26" rotation="0 122 0" scale="2 1.6 2"/>
    <static type="van" position="53.2 4.2 -26.6" rotation="17 109 0" shape="none" tags="fades"/>
    <static type="scrap-heap" position="57 0 58" rotation="0 13 0" scale="2 1.6 2"/>
    <static type="van" position="56.8 4.2 57.6" rotation="-8 54 -15" shape="none" tags="fades"/>
    <static type="scrap-heap" position="63 0 -22" rotation="0 93 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="63 0 27" rotation="0 130 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="68 0 5" rotation="0 -168 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="68 0 55" rotation="0 -57 0" scale="2 1.4 2"/>
    <static type="sedan-red" position="67 3.6 55" rotation="-5 -109 10" shape="none" tags="fades"/>
    <static type="scrap-heap" position="70 0 16" rotation="0 126 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="72 0 -17" rotation="0 -129 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="72 0 -6" rotation="0 45 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="73 0 31" rotation="0 -34 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="74 0 41" rotation="0 -5 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-80 0 -18" rotation="0 -176 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-73 0 -26" rotation="0 85 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-61 0 -57" rotation="0 161 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="53 0 -65" rotation="0 68 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="54 0 -55" rotation="0 31 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="56 0 -44" rotation="0 -121 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="60 0 -34" rotation="0 -44 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="70 0 -29" rotation="0 96 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="79 0 6" rotation="0 9 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="79 0 50" rotation="0 156 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="81 0 -11" rotation="0 -32 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="83 0 29" rotation="0 171 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="84 0 40" rotation="0 -145 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-47 0 -17" rotation="0 -8 0" scale="1.2 1.2 1.2"/>
    <static type="scrap-heap" position="-45 0 -12" rotation="0 -129 0" scale="1.4 1.4 1.4"/>
    <static type="pickup-teal" position="-45.6 3.6 -12.8" rotation="-8 -21 2" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-21 0 -1" rotation="0 -93 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="-16 0 -4" rotation="0 176 0" scale="1.4 1.2 1.4"/>
    <static type="sedan" position="-15.8 3.2 -4.4" rotation="-11 167 7" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-11 0 -9" rotation="0 -177 0" scale="1.8 1.2 1.8"/>
    <static type="scrap-heap" position="-11 0 30" rotation="0 -15 0" scale="1.8 1.4 1.8"/>
    <static type="scrap-heap" position="21 0 2" rotation="0 -65 0" scale="1.8 1.6 1.8"/>
    <static type="scrap-heap" position="20 0 24" rotation="0 11 0" scale="1.2 1.2 1.2"/>
    <static type="scrap-heap" position="24 0 26" rotation="0 94 0" scale="1.2 1.2 1.2"/>
    <static type="scrap-heap" position="26 0 -3" rotation="0 71 0" scale="1.4 1.2 1.4"/>
    <static type="scrap-heap" position="35 0 39" rotation="0 12 0" scale="1.4 1.4 1.4"/>
    <static type="sedan-blue" position="35.6 3.6 38.4" rotation="18 -15 10" shape="none" tags="fades"/>
    <static type="scrap-heap" position="37 0 -5" rotation="0 13 0" scale="1.4 1.2 1.4"/>
    <static type="pickup-orange" position="37.4 3.2 -6.2" rotation="0 -15 9" shape="none" tags="fades"/>
    <static type="scrap-heap" position="54 0 29" rotation="0 42 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="-68 0 -8" rotation="0 -96 0" scale="1 1 1"/>
    <static type="scrap-heap" position="-68 0 8" rotation="0 133 0" scale="0.8 0.8 0.8"/>
    <static type="sedan-blue" position="-68.4 2 8.6" rotation="3 123 -13" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-69 0 21" rotation="0 -22 0" scale="1 1 1"/>
    <static type="pickup-orange" position="-69.4 2.6 20.4" rotation="-1 59 4" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-62 0 -12" rotation="0 100 0" scale="1 1 1"/>
    <static type="scrap-heap" position="-56 0 -18" rotation="0 -122 0" scale="1 1 1"/>
    <static type="pickup-orange" position="-56.6 2.6 -17.6" rotation="-3 -34 8" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-46 0 -44" rotation="0 -77 0" scale="0.8 0.8 0.8"/>
    <static type="scrap-heap" position="-33 0 -56" rotation="0 77 0" scale="0.8 0.8 0.8"/>
    <static type="hatchback-yellow" position="-33.6 2 -56.4" rotation="-2 85 -7" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-12 0 -56" rotation="0 -62 0" scale="1 1 1"/>
    <static type="scrap-heap" position="-3 0 -57" rotation="0 29 0" scale="1.2 1.2 1.2"/>
    <static type="scrap-heap" position="29 0 -56" rotation="0 -99 0" scale="0.8 0.8 0.8"/>
    <static type="scrap-heap" position="33 0 -56" rotation="0 37 0" scale="0.8 0.8 0.8"/>
    <static type="scrap-heap" position="39 0 17" rotation="0 -33 0" scale="0.8 0.8 0.8"/>
    <static type="sedan-red" position="39 2 16.4" rotation="-8 152 15" shape="none" tags="fades"/>
  </group>
</types>
