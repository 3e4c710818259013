<?xml version="1.0" encoding="UTF-8"?>
<!-- The scrap and the stacked cars round mission 2's lots. -->
<types version="1">
  <!-- Those that line the lots come first, and then those behind them. -->
  <group id="lots-heaps">
    <static type="car-stack-pale" position="49.6 0 -17.8" rotation="0 -140 0"/>
    <static type="car-stack-pale" position="53.6 0 -16" rotation="0 99 0"/>
    <static type="car-stack-low" position="57.4 0 -15.8" rotation="0 73 0"/>
    <static type="car-stack" position="61 0 -14.2" rotation="0 -124 0"/>
    <static type="car-stack-low" position="63.8 0 -11.2" rotation="0 -147 0"/>
    <static type="car-stack" position="65 0 -7.4" rotation="0 1 0"/>
    <static type="car-stack-low" position="64 0 -1.2" rotation="0 149 0"/>
    <static type="car-stack-low" position="62 0 2.6" rotation="0 170 0"/>
    <static type="car-stack" position="62 0 6.6" rotation="0 3 0"/>
    <static type="car-stack-pale" position="61.8 0 10.6" rotation="0 176 0"/>
    <static type="car-stack-low" position="61.8 0 14.6" rotation="0 -6 0"/>
    <static type="car-stack-low" position="60.8 0 20.8" rotation="0 -49 0"/>
    <static type="car-stack-low" position="56.6 0 22" rotation="0 91 0"/>
    <static type="car-stack-low" position="52.6 0 22" rotation="0 -93 0"/>
    <static type="car-stack-low" position="50 0 24.8" rotation="0 178 0"/>
    <static type="car-stack" position="49.8 0 28.8" rotation="0 -180 0"/>
    <static type="car-stack-low" position="49.8 0 32.8" rotation="0 -2 0"/>
    <static type="car-stack" position="49.8 0 36.8" rotation="0 -151 0"/>
    <static type="car-stack-pale" position="54 0 35.4" rotation="0 130 0"/>
    <static type="car-stack-tall" position="57.8 0 34" rotation="0 95 0"/>
    <static type="car-stack-tall" position="61.8 0 34.2" rotation="0 -103 0"/>
    <static type="car-stack-tall" position="49.6 0 44.8" rotation="0 -102 0"/>
    <static type="car-stack-green" position="45.6 0 43.8" rotation="0 -114 0"/>
    <static type="car-stack-tall" position="42.4 0 41" rotation="0 -160 0"/>
    <static type="car-stack-green" position="42.2 0 37.2" rotation="0 -177 0"/>
    <static type="car-stack-green" position="39.8 0 34" rotation="0 91 0"/>
    <static type="car-stack-pale" position="35.8 0 34" rotation="0 -88 0"/>
    <static type="car-stack" position="29.2 0 32.8" rotation="0 -131 0"/>
    <static type="car-stack-low" position="28 0 28.6" rotation="0 179 0"/>
    <static type="car-stack-green" position="28 0 24.6" rotation="0 3 0"/>
    <static type="car-stack-tall" position="28 0 20.6" rotation="0 30 0"/>
    <static type="car-stack" position="24 0 11.4" rotation="0 -101 0"/>
    <static type="car-stack" position="28 0 12" rotation="0 -53 0"/>
    <static type="car-stack-low" position="28 0 8" rotation="0 3 0"/>
    <static type="car-stack-pale" position="29.2 0 0.2" rotation="0 -46 0"/>
    <static type="car-stack-tall" position="33.2 0 -1" rotation="0 -87 0"/>
    <static type="car-stack" position="37.2 0 -1" rotation="0 -86 0"/>
    <static type="car-stack-tall" position="41.2 0 -0.8" rotation="0 -94 0"/>
    <static type="car-stack" position="45 0 -5.6" rotation="0 -179 0"/>
    <static type="car-stack-green" position="45.4 0 -9.4" rotation="0 -178 0"/>
    <static type="car-stack" position="36 0 7" rotation="0 129 0"/>
    <static type="car-stack-low" position="36 0 11" rotation="0 179 0"/>
    <static type="car-stack-green" position="36 0 15" rotation="0 177 0"/>
    <static type="car-stack" position="36 0 19" rotation="0 2 0"/>
    <static type="car-stack-tall" position="36 0 23" rotation="0 -3 0"/>
    <static type="car-stack-pale" position="38.4 0 26" rotation="0 95 0"/>
    <static type="car-stack-green" position="42 0 24" rotation="0 179 0"/>
    <static type="car-stack-green" position="41.8 0 20" rotation="0 -1 0"/>
    <static type="car-stack" position="41.8 0 16" rotation="0 1 0"/>
    <static type="car-stack-low" position="41.6 0 12" rotation="0 6 0"/>
    <static type="car-stack-low" position="41.6 0 8" rotation="0 27 0"/>
    <static type="car-stack-tall" position="37.2 0 7" rotation="0 99 0"/>
    <static type="car-stack-tall" position="48.8 0 2" rotation="0 122 0"/>
    <static type="car-stack-low" position="49 0 6" rotation="0 5 0"/>
    <static type="car-stack-pale" position="49.2 0 10" rotation="0 9 0"/>
    <static type="car-stack-green" position="50.2 0 13.8" rotation="0 -120 0"/>
    <static type="car-stack" position="54 0 12.8" rotation="0 -15 0"/>
    <static type="car-stack-pale" position="54 0 8.8" rotation="0 -4 0"/>
    <static type="car-stack-tall" position="54 0 4.8" rotation="0 -159 0"/>
    <static type="car-stack-tall" position="50.4 0 3" rotation="0 67 0"/>
    <static type="car-stack-tall" position="52.6 0 -18" rotation="0 72 0"/>
    <static type="car-stack-tall" position="56.2 0 -18" rotation="0 87 0"/>
    <static type="car-stack-pale" position="59.6 0 -17.4" rotation="0 59 0"/>
    <static type="car-stack-green" position="62.6 0 -15.8" rotation="0 53 0"/>
    <static type="car-stack-tall" position="65 0 -13.2" rotation="0 37 0"/>
    <static type="car-stack-green" position="66.6 0 -10.2" rotation="0 18 0"/>
    <static type="car-stack-pale" position="67 0 -6.8" rotation="0 3 0"/>
    <static type="car-stack-tall" position="66.2 0 -0.8" rotation="0 -26 0"/>
    <static type="car-stack-tall" position="64.2 0 2" rotation="0 -20 0"/>
    <static type="car-stack-tall" position="64 0 5.4" rotation="0 -3 0"/>
    <static type="car-stack-green" position="64 0 8.8" rotation="0 3 0"/>
    <static type="car-stack-tall" position="64 0 12.4" rotation="0 8 0"/>
    <static type="car-stack-low" position="63.2 0 21.2" rotation="0 -22 0"/>
    <static type="car-stack-low" position="60.8 0 23.4" rotation="0 -67 0"/>
    <static type="car-stack-tall" position="57.4 0 24" rotation="0 -83 0"/>
    <static type="car-stack-tall" position="53.8 0 24" rotation="0 -94 0"/>
    <static type="car-stack-green" position="52 0 27.2" rotation="0 -3 0"/>
    <static type="car-stack-pale" position="52 0 30.6" rotation="0 8 0"/>
    <static type="car-stack-green" position="52 0 34.2" rotation="0 56 0"/>
    <static type="car-stack-pale" position="55.4 0 32.4" rotation="0 111 0"/>
    <static type="car-stack" position="58.8 0 31.8" rotation="0 89 0"/>
    <static type="car-stack-low" position="62.2 0 32.2" rotation="0 78 0"/>
    <static type="car-stack-pale" position="65.2 0 33.8" rotation="0 50 0"/>
    <static type="car-stack-low" position="42.8 0 45" rotation="0 -124 0"/>
    <static type="car-stack" position="28.6 0 35.2" rotation="0 -115 0"/>
    <static type="car-stack-low" position="26.4 0 32.6" rotation="0 -160 0"/>
    <static type="car-stack" position="26 0 29.2" rotation="0 176 0"/>
    <static type="car-stack" position="26 0 25.8" rotation="0 -178 0"/>
    <static type="car-stack-low" position="25.2 0 22.4" rotation="0 -115 0"/>
    <static type="car-stack-low" position="24.4 0 9.2" rotation="0 79 0"/>
    <static type="car-stack-green" position="26 0 6.2" rotation="0 -174 0"/>
    <static type="car-stack-tall" position="26.8 0 -0.2" rotation="0 152 0"/>
    <static type="car-stack-pale" position="38 0 9" rotation="0 -54 0"/>
    <static type="car-stack-pale" position="38 0 12.4" rotation="0 -2 0"/>
    <static type="car-stack-low" position="38 0 16" rotation="0 3 0"/>
    <static type="car-stack" position="38 0 19.6" rotation="0 3 0"/>
    <static type="car-stack-green" position="38 0 23" rotation="0 18 0"/>
    <static type="car-stack-green" position="51.2 0 5.8" rotation="0 -55 0"/>
    <static type="car-stack-pale" position="51.4 0 9.2" rotation="0 8 0"/>
    <static type="scrap-ridge" position="-40.8 0 -18.2" rotation="0 -105 0" scale="1 0.9 1"/>
    <static type="pickup-orange" position="-39.8 1.8 -18.6" rotation="4 -113 6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-41.8 0 -24.8" rotation="0 -11 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="40 0 -30.8" rotation="0 89 0"/>
    <static type="scrap-ridge" position="42.8 0 -24.8" rotation="0 -24 0"/>
    <static type="scrap-ridge" position="49 0 -20" rotation="0 -50 0" scale="1 1.1 1"/>
    <static type="pickup-orange" position="49.2 2.2 -19.8" rotation="-9 -13 20" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="65.8 0 35.8" rotation="0 132 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="68.2 0 42" rotation="0 90 0"/>
    <static type="sedan-blue" position="68 2 42.8" rotation="-8 126 18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="65.8 0 48.4" rotation="0 46 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="59.6 0 51.2" rotation="0 -180 0" scale="1 1.2 1"/>
    <static type="pickup-teal" position="59.6 2.4 50.8" rotation="12 -167 -13" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="52.6 0 48.8" rotation="0 137 0" scale="1 1.2 1"/>
    <static type="hatchback-yellow" position="53.4 2.4 47.8" rotation="16 107 -3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="46.2 0 45" rotation="0 -14 0"/>
    <static type="scrap-ridge" position="23.6 0 21.2" rotation="0 -11 0"/>
    <static type="hatchback-yellow" position="24 2 20.8" rotation="13 132 10" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="13 0 22" rotation="0 -132 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="7.4 0 29.2" rotation="0 97 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="8.4 0 37.2" rotation="0 97 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="8.2 0 45" rotation="0 63 0" scale="1 0.9 1"/>
    <static type="hatchback-yellow" position="7.2 1.8 44.6" rotation="11 172 -14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="4 0 51.8" rotation="0 -119 0"/>
    <static type="scrap-ridge" position="-0.8 0 58" rotation="0 29 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-7 0 58.2" rotation="0 -26 0" scale="1 1.2 1"/>
    <static type="hatchback-green" position="-6.2 2.4 58.2" rotation="-14 -24 -20" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-10.8 0 53.2" rotation="0 -81 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-8.8 0 46.8" rotation="0 -123 0" scale="1 1.2 1"/>
    <static type="van" position="-8.4 2.4 47.4" rotation="3 96 -11" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-5.2 0 38.4" rotation="0 97 0" scale="1 1.2 1"/>
    <static type="hatchback-green" position="-5.8 2.4 37.6" rotation="-14 160 -19" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-6.2 0 30.4" rotation="0 -83 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-9.8 0 24.8" rotation="0 -31 0" scale="1 1.2 1"/>
    <static type="sedan-red" position="-10.2 2.4 25.2" rotation="-11 -111 -2" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-17.6 0 20.6" rotation="0 -167 0" scale="1 1.2 1"/>
    <static type="hatchback-yellow" position="-17.6 2.4 20" rotation="-5 -157 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-24.6 0 25.6" rotation="0 88 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-28 0 30.2" rotation="0 -176 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-36 0 30.2" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-44 0 30.2" rotation="0 -180 0"/>
    <static type="scrap-ridge" position="-52 0 30.2" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-60 0 30.2" rotation="0 -180 0" scale="1 1.1 1"/>
    <static type="pickup-teal" position="-60.8 2.2 30.6" rotation="14 -31 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-30.2 0 -13.8" rotation="0 101 0"/>
    <static type="hatchback-green" position="-30.8 2 -13.2" rotation="15 -111 -5" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-26 0 -8" rotation="0 153 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-24.8 0 -3" rotation="0 -90 0"/>
    <static type="scrap-ridge" position="-24.8 0 5" rotation="0 -90 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-21.4 0 9.8" rotation="0 12 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-17 0 5.8" rotation="0 78 0" scale="1 1.2 1"/>
    <static type="van" position="-17 2.4 5.4" rotation="15 -164 14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-14 0 -1" rotation="0 55 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-8.2 0 -5.6" rotation="0 25 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-3.6 0 -10.6" rotation="0 -107 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-3.8 0 -18" rotation="0 -78 0"/>
    <static type="hatchback-green" position="-4.2 2 -17" rotation="4 18 4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-8.6 0 -24.6" rotation="0 -1 0"/>
    <static type="scrap-ridge" position="-16.6 0 -24.6" rotation="0 -1 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-28.2 0 -22" rotation="0 -112 0"/>
    <static type="sedan-red" position="-29 2 -22.6" rotation="-6 -159 11" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="7.2 0 -21.8" rotation="0 102 0" scale="1 1.2 1"/>
    <static type="van" position="6.8 2.4 -21" rotation="9 -14 9" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="8.8 0 -14" rotation="0 -85 0" scale="1 1.2 1"/>
    <static type="hatchback-yellow" position="7.8 2.4 -13.2" rotation="12 -102 15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="9.6 0 -4.8" rotation="0 -31 0" scale="1 1.1 1"/>
    <static type="hatchback-yellow" position="10.2 2.2 -4.6" rotation="-16 67 -18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="14.8 0 0.4" rotation="0 122 0" scale="1 1.1 1"/>
    <static type="sedan" position="15.2 2.2 0.8" rotation="12 -100 -13" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="20.8 0 9.8" rotation="0 171 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="43.8 0 -4.8" rotation="0 97 0"/>
    <static type="sedan" position="43.8 2 -4.6" rotation="7 7 -1" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="41.4 0 -12.8" rotation="0 -50 0"/>
    <static type="sedan-red" position="42 2 -12.2" rotation="-8 -56 -9" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="35.4 0 -16.6" rotation="0 158 0"/>
    <static type="scrap-ridge" position="30.4 0 -21.6" rotation="0 -69 0" scale="1 1.2 1"/>
    <static type="sedan" position="30.4 2.4 -21.4" rotation="-8 -156 -18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="25.6 0 -24.8" rotation="0 -180 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="17.6 0 -24.8"/>
    <static type="van" position="16.6 2 -25.2" rotation="-15 75 5" shape="none" tags="fades"/>
    <static type="scrap-heap" position="50.8 0 36" rotation="0 30 0" scale="0.8"/>
    <static type="scrap-heap" position="-66 0 29" rotation="0 24 0" scale="0.8"/>
    <static type="scrap-heap" position="-23 0 -24.8" rotation="0 130 0" scale="0.8"/>
    <static type="scrap-heap" position="17.4 0 6.2" rotation="0 -152 0" scale="0.8"/>
    <static type="scrap-heap" position="11 0 -24.8" rotation="0 -132 0" scale="0.8"/>
    <static type="scrap-heap" position="-75 0 -6" rotation="0 52 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-75 0 11" rotation="0 -144 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-75 0 24" rotation="0 -103 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-74 0 34" rotation="0 97 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-70 0 -16" rotation="0 -28 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-64 0 37" rotation="0 -102 0" scale="2 1.2 2"/>
    <static type="hatchback-yellow" position="-64.4 3.2 38" rotation="14 104 12" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-62 0 -23" rotation="0 -61 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-53 0 -54" rotation="0 -168 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-53 0 -39" rotation="0 116 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-53 0 -28" rotation="0 -160 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-54 0 38" rotation="0 26 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-46 0 -63" rotation="0 -120 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-46 0 -20" rotation="0 -117 0" scale="2 1.6 2"/>
    <group type="smoulder" position="-46 4.4 -20"/>
    <static type="scrap-heap" position="-41 0 37" rotation="0 112 0" scale="2 1.4 2"/>
    <static type="pickup-teal" position="-41.6 3.6 36.8" rotation="16 -155 -1" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-35 0 -62" rotation="0 -136 0" scale="2 1.2 2"/>
    <static type="van" position="-35.2 3.2 -62.4" rotation="4 36 -7" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-30 0 37" rotation="0 78 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-25 0 -59" rotation="0 -105 0" scale="1.8 1.4 1.8"/>
    <group type="smoulder" position="-25 3.8 -59"/>
    <static type="scrap-heap" position="-24 0 -17" rotation="0 -92 0" scale="2 1.4 2"/>
    <group type="smoulder" position="-24 3.8 -17"/>
    <static type="scrap-heap" position="-19 0 28" rotation="0 -116 0" scale="2 1.6 2"/>
    <group type="smoulder" position="-19 4.4 28"/>
    <static type="scrap-heap" position="-21 0 52" rotation="0 -37 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-17 0 -9" rotation="0 33 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-16 0 -63" rotation="0 -171 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-15 0 37" rotation="0 38 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-16 0 62" rotation="0 -39 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-14 0 -20" rotation="0 -91 0" scale="1.8 1.2 1.8"/>
    <static type="scrap-heap" position="-5 0 -61" rotation="0 122 0" scale="2 1.6 2"/>
    <static type="van" position="-5.2 4.2 -61.8" rotation="17 109 0" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-4 0 65" rotation="0 13 0" scale="2 1.6 2"/>
    <group type="smoulder" position="-4 4.4 65"/>
    <static type="scrap-heap" position="5 0 -64" rotation="0 -111 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="6 0 58" rotation="0 168 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="13 0 46" rotation="0 93 0" scale="1.8 1.4 1.8"/>
    <group type="smoulder" position="13 3.8 46"/>
    <static type="scrap-heap" position="15 0 -63" rotation="0 113 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="14 0 -20" rotation="0 -121 0" scale="1.8 1.6 1.8"/>
    <group type="smoulder" position="14 4.4 -20"/>
    <static type="scrap-heap" position="13 0 28" rotation="0 -168 0" scale="1.8 1.6 1.8"/>
    <group type="smoulder" position="13 4.4 28"/>
    <static type="scrap-heap" position="16 0 -11" rotation="0 -75 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="20 0 -2" rotation="0 46 0" scale="2 1.2 2"/>
    <group type="smoulder" position="20 3.2 -2"/>
    <static type="scrap-heap" position="21 0 36" rotation="0 -67 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="24 0 -20" rotation="0 70 0" scale="1.8 1.4 1.8"/>
    <static type="scrap-heap" position="26 0 -63" rotation="0 126 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="26 0 -10" rotation="0 34 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="29 0 42" rotation="0 -77 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="36 0 -10" rotation="0 45 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="36 0 50" rotation="0 -34 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="37 0 -63" rotation="0 -5 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="47 0 -58" rotation="0 -84 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="47 0 -45" rotation="0 122 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="46 0 -35" rotation="0 118 0" scale="2 1.6 2"/>
    <group type="smoulder" position="46 4.4 -35"/>
    <static type="scrap-heap" position="47 0 52" rotation="0 68 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="52 0 -27" rotation="0 97 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="54 0 59" rotation="0 -44 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="63 0 -25" rotation="0 96 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="63 0 27" rotation="0 9 0" scale="1.8 1.2 1.8"/>
    <group type="smoulder" position="63 3.2 27"/>
    <static type="scrap-heap" position="65 0 60" rotation="0 156 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="68 0 -17" rotation="0 -32 0" scale="2 1.6 2"/>
    <static type="pickup-orange" position="69 4.2 -17.2" rotation="3 173 16" shape="none" tags="fades"/>
    <static type="scrap-heap" position="68 0 5" rotation="0 -129 0" scale="2 1.4 2"/>
    <group type="smoulder" position="68 3.8 5"/>
    <static type="scrap-heap" position="68 0 15" rotation="0 -4 0" scale="2 1.2 2"/>
    <static type="sedan-red" position="68.6 3.2 16" rotation="1 -2 13" shape="none" tags="fades"/>
    <static type="scrap-heap" position="71 0 52" rotation="0 -93 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="71 0 -7" rotation="0 176 0" scale="1.8 1.2 1.8"/>
    <static type="sedan" position="71.4 3.2 -7.4" rotation="-11 167 7" shape="none" tags="fades"/>
    <static type="scrap-heap" position="71 0 30" rotation="0 -177 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="75 0 40" rotation="0 -15 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-81 0 -16" rotation="0 -65 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-83 0 1" rotation="0 97 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-73 0 -26" rotation="0 -74 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-57 0 -65" rotation="0 94 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="18 0 54" rotation="0 128 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="56 0 -52" rotation="0 -87 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="59 0 -35" rotation="0 12 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="73 0 -28" rotation="0 -5 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="79 0 -16" rotation="0 -168 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="78 0 -1" rotation="0 164 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="78 0 9" rotation="0 117 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="81 0 48" rotation="0 169 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="82 0 27" rotation="0 38 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-70 0 0" rotation="0 164 0" scale="1.4 1.2 1.4"/>
    <group type="smoulder" position="-70 3.2 0"/>
    <static type="scrap-heap" position="-69 0 18" rotation="0 42 0" scale="1.2 1.2 1.2"/>
    <group type="smoulder" position="-69 3.2 18"/>
    <static type="scrap-heap" position="-55 0 -20" rotation="0 19 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="-49 0 -47" rotation="0 -131 0" scale="1.8 1.2 1.8"/>
    <group type="smoulder" position="-49 3.2 -47"/>
    <static type="scrap-heap" position="-44 0 -12" rotation="0 -141 0" scale="1.4 1.2 1.4"/>
    <static type="pickup-orange" position="-43 3.2 -12.2" rotation="16 159 -5" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-21 0 -2" rotation="0 86 0" scale="1.4 1.2 1.4"/>
    <group type="smoulder" position="-21 3.2 -2"/>
    <static type="scrap-heap" position="-14 0 47" rotation="0 129 0" scale="1.6 1.6 1.6"/>
    <group type="smoulder" position="-14 4.4 47"/>
    <static type="scrap-heap" position="-9 0 -10" rotation="0 -122 0" scale="1.6 1.4 1.6"/>
    <static type="scrap-heap" position="-10 0 31" rotation="0 -92 0" scale="1.6 1.2 1.6"/>
    <static type="hatchback-green" position="-10.4 3.2 30.2" rotation="-16 153 20" shape="none" tags="fades"/>
    <static type="scrap-heap" position="9 0 -57" rotation="0 -130 0" scale="1.2 1.2 1.2"/>
    <group type="smoulder" position="9 3.2 -57"/>
    <static type="scrap-heap" position="12 0 36" rotation="0 -77 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="18 0 23" rotation="0 77 0" scale="1.2 1.2 1.2"/>
    <static type="hatchback-yellow" position="17.8 3.2 22.6" rotation="-2 85 -7" shape="none" tags="fades"/>
    <static type="scrap-heap" position="23 0 6" rotation="0 -62 0" scale="1.6 1.2 1.6"/>
    <static type="scrap-heap" position="38 0 39" rotation="0 29 0" scale="1.2 1.2 1.2"/>
    <group type="smoulder" position="38 3.2 39"/>
    <static type="scrap-heap" position="56 0 29" rotation="0 78 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="-62 0 -12" rotation="0 -22 0" scale="1 1 1"/>
    <static type="van" position="-61.8 2.6 -11.8" rotation="10 -120 10" shape="none" tags="fades"/>
    <static type="scrap-heap" position="18 0 -56" rotation="0 100 0" scale="0.8 0.8 0.8"/>
    <static type="hatchback-yellow" position="18.2 2 -56.4" rotation="18 -11 20" shape="none" tags="fades"/>
  </group>
</types>
