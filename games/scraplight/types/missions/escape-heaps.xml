<?xml version="1.0" encoding="UTF-8"?>
<!-- The scrap that mission 1's canyon runs through. -->
<types version="1">
  <!-- Those that line the canyon come first, and then those behind them. -->
  <group id="escape-heaps">
    <static type="scrap-ridge" position="-64.2 0 -35" rotation="0 82 0"/>
    <static type="crushed-car" position="-64 2 -35.8" rotation="-18 61 -4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-60.6 0 -40.8" rotation="0 44 0"/>
    <static type="scrap-ridge" position="-57.8 0 -47" rotation="0 -108 0" scale="1 1.2 1"/>
    <static type="dead-crawler" position="-58.4 2.4 -47.6" rotation="15 20 -20" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-53.4 0 -52.6" rotation="0 26 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-46 0 -55.4" rotation="0 -168 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-38.2 0 -57.8" rotation="0 -164 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-30.8 0 -57.2" rotation="0 161 0" scale="1 1.2 1"/>
    <static type="crushed-car" position="-30 2.4 -58" rotation="5 -130 -18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-20 0 -52.6" rotation="0 -154 0"/>
    <static type="pickup-teal" position="-19.6 2 -51.8" rotation="8 80 4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-15 0 -57.4" rotation="0 -136 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-8.8 0 -60.2" rotation="0 10 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-0.8 0 -62.2" rotation="0 -178 0"/>
    <static type="scrap-ridge" position="56.2 0 -29.6" rotation="0 -106 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="51.8 0 -28" scale="1 1.1 1"/>
    <static type="crushed-car" position="52.4 2.2 -27" rotation="-13 -3 -16" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="43.8 0 -28" rotation="0 -180 0" scale="1 1.2 1"/>
    <static type="pickup-teal" position="44.2 2.4 -27.2" rotation="-16 130 19" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="35.8 0 -28" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="27.8 0 -27.8" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="19.8 0 -27.8" scale="1 0.9 1"/>
    <static type="dead-crawler" position="20 1.8 -28.8" rotation="-6 29 -2" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="11.8 0 -27.8" rotation="0 -180 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="3.8 0 -27.8" scale="1 1.1 1"/>
    <static type="dead-crawler" position="4.4 2.2 -28" rotation="11 87 4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-5.8 0 -30.4" rotation="0 -16 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-13.8 0 -31.8" rotation="0 -10 0"/>
    <static type="scrap-ridge" position="-21.2 0 -34.2" rotation="0 -40 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-29.6 0 -37" rotation="0 30 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-36.4 0 -35.8" rotation="0 172 0" scale="1 1.1 1"/>
    <static type="dead-crawler" position="-37.2 2.2 -35.6" rotation="11 1 2" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-43 0 -39" rotation="0 -46 0" scale="1 1.1 1"/>
    <static type="dead-walker" position="-42 2.2 -40" rotation="5 -51 20" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-48.4 0 -37" rotation="0 105 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-48.4 0 -26" rotation="0 -59 0" scale="1 1.1 1"/>
    <static type="hatchback-yellow" position="-47.8 2.2 -25.2" rotation="-2 -26 4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-43 0 -22.6" rotation="0 -13 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-33.8 0 -19.2" rotation="0 -164 0"/>
    <static type="scrap-ridge" position="-26 0 -21.4" rotation="0 10 0" scale="1 1.1 1"/>
    <static type="pickup-teal" position="-25.8 2.2 -22.2" rotation="2 -9 -6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-19.4 0 -20" rotation="0 -26 0" scale="1 1.2 1"/>
    <static type="dead-walker" position="-18.6 2.4 -20.2" rotation="-4 -118 -18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-12.4 0 -16.4" rotation="0 139 0"/>
    <static type="scrap-ridge" position="-10.4 0 -10.4" rotation="0 90 0"/>
    <static type="dead-crawler" position="-9.8 2 -10.8" rotation="-10 36 -2" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-7 0 -5.8" rotation="0 157 0" scale="1 1.1 1"/>
    <static type="pickup-teal" position="-7.4 2.2 -5.8" rotation="-16 32 -11" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="0.8 0 -4.2" rotation="0 18 0"/>
    <static type="scrap-ridge" position="4 0 -8.6" rotation="0 83 0" scale="1 1.2 1"/>
    <static type="crushed-car" position="4.6 2.4 -8.4" rotation="15 -32 14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="7.4 0 -14.6" rotation="0 26 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="14.8 0 -17.6" rotation="0 16 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="21.4 0 -16.2" rotation="0 -29 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="28 0 -12" rotation="0 124 0"/>
    <static type="scrap-ridge" position="31.4 0 -3" rotation="0 139 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="36.4 0 3" rotation="0 131 0"/>
    <static type="dead-walker" position="36.6 2 2.8" rotation="-11 -5 -12" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="39 0 9.6" rotation="0 82 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="41.4 0 14.8" rotation="0 -180 0" scale="1 0.9 1"/>
    <static type="dead-crawler" position="41.6 1.8 15.4" rotation="-8 -57 -3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="49.4 0 14.8"/>
    <static type="scrap-ridge" position="56 0 36.4" rotation="0 -90 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="52.2 0 40.2"/>
    <static type="scrap-ridge" position="44.2 0 40.2" rotation="0 -180 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="38.4 0 43" rotation="0 -90 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="38 0 51" rotation="0 -116 0" scale="1 0.9 1"/>
    <static type="crushed-car" position="39 1.8 51.6" rotation="-13 84 12" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="33 0 56.6" rotation="0 48 0" scale="1 1.2 1"/>
    <static type="dead-crawler" position="32.8 2.4 57" rotation="1 5 -4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="27.2 0 62.4" rotation="0 20 0"/>
    <static type="scrap-ridge" position="19.2 0 63.8" rotation="0 -170 0"/>
    <static type="scrap-ridge" position="11.4 0 64.2" rotation="0 163 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="3 0 62.8" rotation="0 30 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-3.8 0 64" rotation="0 -180 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-14.8 0 60.4" rotation="0 -172 0" scale="1 1.2 1"/>
    <static type="crushed-car" position="-14.2 2.4 60" rotation="8 56 -19" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-22.6 0 61.6" rotation="0 -172 0"/>
    <static type="scrap-ridge" position="-29.6 0 60" rotation="0 -51 0" scale="1 0.9 1"/>
    <static type="dead-crawler" position="-28.8 1.8 60.8" rotation="5 107 -4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-33 0 53.2" rotation="0 -64 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-39.4 0 54.4" rotation="0 -99 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-42.8 0 60.8" rotation="0 -139 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-49.6 0 63.8" rotation="0 4 0"/>
    <static type="dead-crawler" position="-49.4 2 64" rotation="6 -88 -19" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-56 0 61.8" rotation="0 145 0" scale="1 1.1 1"/>
    <static type="dead-crawler" position="-55.8 2.2 62.4" rotation="0 117 -1" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-60.4 0 55.8" rotation="0 104 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-59.8 0 48.6" rotation="0 68 0"/>
    <static type="scrap-ridge" position="-55.2 0 43.4" rotation="0 28 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-44.4 0 41" rotation="0 47 0"/>
    <static type="dead-crawler" position="-44 2 40.8" rotation="7 -50 3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-37.8 0 37.2" rotation="0 179 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-30.6 0 39.4" rotation="0 158 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-24.4 0 43.8" rotation="0 -61 0" scale="1 1.2 1"/>
    <static type="sedan-blue" position="-24 2.4 43.2" rotation="7 -103 -10" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-18.6 0 49" rotation="0 -170 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-13.2 0 45.2" rotation="0 58 0" scale="1 1.2 1"/>
    <static type="dead-walker" position="-13.8 2.4 45.2" rotation="-4 174 14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-7.8 0 40.8" rotation="0 -158 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-0.4 0 40" rotation="0 -10 0" scale="1 1.1 1"/>
    <static type="sedan-red" position="-0.6 2.2 39.8" rotation="-7 112 3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="5.8 0 43.6" rotation="0 135 0"/>
    <static type="scrap-ridge" position="11.4 0 50" rotation="0 158 0"/>
    <static type="scrap-ridge" position="18.6 0 50.6" rotation="0 10 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="22.2 0 40.2" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="14.2 0 40.2" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="8 0 37.8" rotation="0 -83 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="8 0 15.8" rotation="0 59 0"/>
    <static type="scrap-ridge" position="13.2 0 14.8" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="21.2 0 14.8" scale="1 1.1 1"/>
    <static type="dead-walker" position="22 2.2 14.2" rotation="-16 -19 -9" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="21.8 0 7" rotation="0 -180 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="13.8 0 7" rotation="0 -180 0" scale="1 0.9 1"/>
    <static type="sedan-red" position="13 1.8 7" rotation="3 -176 -19" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="5.8 0 7" rotation="0 6 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="1.2 0 10.8" rotation="0 -104 0" scale="1 1.2 1"/>
    <static type="crushed-car" position="1 2.4 10.8" rotation="-11 -39 -16" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-2.6 0 17" rotation="0 -137 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-9.2 0 20.4" rotation="0 -169 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-16.6 0 20" rotation="0 -20 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-22 0 21.8" rotation="0 46 0" scale="1 1.1 1"/>
    <static type="hatchback-yellow" position="-21.6 2.2 22" rotation="-11 162 11" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-28 0 26.8" rotation="0 -169 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-35.4 0 26.4" rotation="0 175 0"/>
    <static type="crushed-car" position="-36.2 2 27.4" rotation="-9 -10 18" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-43 0 27.4" rotation="0 29 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-49.6 0 28.6" rotation="0 -10 0" scale="1 1.2 1"/>
    <static type="dead-crawler" position="-49.2 2.4 27.8" rotation="-7 104 14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-56.2 0 25" rotation="0 -48 0" scale="1 1.2 1"/>
    <static type="sedan-red" position="-56.4 2.4 25.8" rotation="-16 66 12" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-58.4 0 18.6" rotation="0 91 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-56.6 0 11.6" rotation="0 -123 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-51 0 7.6" rotation="0 18 0" scale="1 1.2 1"/>
    <static type="dead-crawler" position="-51.8 2.4 7.8" rotation="-11 109 -13" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-44.2 0 8" rotation="0 -20 0"/>
    <static type="scrap-ridge" position="-39 0 12.4" rotation="0 -57 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-33.6 0 16.8" rotation="0 176 0"/>
    <static type="scrap-ridge" position="-27.8 0 14" rotation="0 45 0"/>
    <static type="sedan-red" position="-28 2 13.6" rotation="10 29 4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-25.8 0 7.8" rotation="0 -87 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="-24.2 0 0.4" rotation="0 -117 0" scale="1 1.1 1"/>
    <static type="dead-walker" position="-23.8 2.2 -0.6" rotation="-4 72 -9" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-26.2 0 -9.6" rotation="0 -172 0" scale="1 1.2 1"/>
    <static type="sedan-blue" position="-26.6 2.4 -9" rotation="10 -122 16" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-33.8 0 -7.4" rotation="0 -164 0" scale="1 1.1 1"/>
    <static type="dead-crawler" position="-33.6 2.2 -8.4" rotation="5 137 -6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-38.8 0 -3.2" rotation="0 37 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="-45.8 0 -0.8" rotation="0 1 0" scale="1 1.1 1"/>
    <static type="hatchback-yellow" position="-45.4 2.2 -1.6" rotation="-16 -139 1" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-52.8 0 -3" rotation="0 145 0"/>
    <static type="scrap-ridge" position="-56.8 0 -8.6" rotation="0 109 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="-57.4 0 -19.4" rotation="0 122 0" scale="1 0.9 1"/>
    <static type="dead-walker" position="-57 1.8 -19.6" rotation="12 179 -16" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-61.4 0 -26.4" rotation="0 107 0" scale="1 1.2 1"/>
    <static type="scrap-ridge" position="16.4 0 -5" scale="1 1.1 1"/>
    <static type="scrap-heap" position="-26 0 -54" rotation="0 -7 0" scale="0.8"/>
    <static type="scrap-heap" position="-48.2 0 -31.2" rotation="0 -155 0" scale="0.8"/>
    <static type="scrap-heap" position="55.8 0 15.6" rotation="0 -136 0" scale="0.8"/>
    <static type="scrap-heap" position="-9.6 0 62.4" rotation="0 92 0" scale="0.8"/>
    <static type="scrap-heap" position="-49.4 0 42.2" rotation="0 -127 0" scale="0.8"/>
    <static type="scrap-heap" position="23.6 0 47.8" rotation="0 19 0" scale="0.8"/>
    <static type="scrap-heap" position="25.6 0 45" rotation="0 131 0" scale="0.8"/>
    <static type="scrap-heap" position="25.8 0 12.6" rotation="0 -173 0" scale="0.8"/>
    <static type="scrap-heap" position="26.4 0 9.2" rotation="0 -171 0" scale="0.8"/>
    <static type="scrap-heap" position="-21.6 0 -5.4" rotation="0 -131 0" scale="0.8"/>
    <static type="scrap-heap" position="-56.8 0 -14.4" rotation="0 -89 0" scale="0.8"/>
    <static type="scrap-heap" position="-73 0 -36" rotation="0 3 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-71 0 -26" rotation="0 39 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-70 0 48" rotation="0 64 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-69 0 60" rotation="0 105 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-67 0 -49" rotation="0 -112 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-68 0 14" rotation="0 -85 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-65 0 -18" rotation="0 155 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-66 0 -5" rotation="0 88 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-65 0 24" rotation="0 -120 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-64 0 39" rotation="0 -144 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-62 0 67" rotation="0 16 0" scale="2 1.2 2"/>
    <static type="dead-walker" position="-60.8 3.2 67.8" rotation="18 133 -6" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-60 0 -60" rotation="0 -176 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-60 0 4" rotation="0 -179 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-57 0 31" rotation="0 -171 0" scale="1.8 1.2 1.8"/>
    <group type="smoulder" position="-57 3.2 31"/>
    <static type="scrap-heap" position="-52 0 70" rotation="0 -75 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-50 0 -61" rotation="0 23 0" scale="2 1.2 2"/>
    <static type="dead-walker" position="-49.2 3.2 -61.8" rotation="13 20 8" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-49 0 35" rotation="0 37 0" scale="2 1.2 2"/>
    <static type="dead-walker" position="-49.6 3.2 34.8" rotation="12 -135 19" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-43 0 -31" rotation="0 148 0" scale="2 1.6 2"/>
    <group type="smoulder" position="-43 4.4 -31"/>
    <static type="scrap-heap" position="-41 0 69" rotation="0 95 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-40 0 -66" rotation="0 148 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-40 0 3" rotation="0 -87 0" scale="2 1.4 2"/>
    <group type="smoulder" position="-40 3.8 3"/>
    <static type="scrap-heap" position="-40 0 31" rotation="0 -34 0" scale="1.8 1.4 1.8"/>
    <group type="smoulder" position="-40 3.8 31"/>
    <static type="scrap-heap" position="-34 0 -26" rotation="0 -106 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-32 0 11" rotation="0 110 0" scale="1.8 1.2 1.8"/>
    <static type="scrap-heap" position="-32 0 65" rotation="0 100 0" scale="1.8 1.4 1.8"/>
    <static type="scrap-heap" position="-31 0 -2" rotation="0 -29 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-30 0 32" rotation="0 -23 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-29 0 -66" rotation="0 87 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-24 0 -28" rotation="0 -87 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-24 0 69" rotation="0 -164 0" scale="2 1.4 2"/>
    <static type="dead-walker" position="-23.4 3.6 70.2" rotation="15 118 -19" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-21 0 -58" rotation="0 -12 0" scale="2 1.2 2"/>
    <group type="smoulder" position="-21 3.2 -58"/>
    <static type="scrap-heap" position="-22 0 39" rotation="0 -96 0" scale="2 1.4 2"/>
    <static type="dead-walker" position="-21.8 3.6 38" rotation="6 -26 15" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-18 0 28" rotation="0 40 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-16 0 -67" rotation="0 51 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-14 0 -25" rotation="0 -80 0" scale="2 1.2 2"/>
    <static type="hatchback-yellow" position="-14 3.2 -24.2" rotation="8 97 18" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-12 0 67" rotation="0 -64 0" scale="1.8 1.2 1.8"/>
    <group type="smoulder" position="-12 3.2 67"/>
    <static type="scrap-heap" position="-9 0 33" rotation="0 37 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-6 0 -71" rotation="0 99 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-7 0 -18" rotation="0 36 0" scale="1.8 1.4 1.8"/>
    <group type="smoulder" position="-7 3.8 -18"/>
    <static type="scrap-heap" position="-4 0 72" rotation="0 -178 0" scale="2 1.4 2"/>
    <static type="sedan-red" position="-4.6 3.6 72.2" rotation="3 125 12" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-1 0 -10" rotation="0 -27 0" scale="1.8 1.4 1.8"/>
    <static type="sedan-red" position="-2 3.6 -10.6" rotation="-15 -31 8" shape="none" tags="fades"/>
    <static type="scrap-heap" position="0 0 22" rotation="0 124 0" scale="2 1.2 2"/>
    <group type="smoulder" position="0 3.2 22"/>
    <static type="scrap-heap" position="1 0 32" rotation="0 -95 0" scale="2 1.4 2"/>
    <static type="crushed-car" position="0.8 3.6 32" rotation="-18 93 13" shape="none" tags="fades"/>
    <static type="scrap-heap" position="2 0 -21" rotation="0 129 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="7 0 71" rotation="0 113 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="17 0 70" rotation="0 -149 0" scale="2 1.4 2"/>
    <group type="smoulder" position="17 3.8 70"/>
    <static type="scrap-heap" position="22 0 -22" rotation="0 67 0" scale="2 1.2 2"/>
    <group type="smoulder" position="22 3.2 -22"/>
    <static type="scrap-heap" position="29 0 68" rotation="0 71 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="33 0 -21" rotation="0 146 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="34 0 -9" rotation="0 -150 0" scale="1.8 1.2 1.8"/>
    <group type="smoulder" position="34 3.2 -9"/>
    <static type="scrap-heap" position="37 0 60" rotation="0 -125 0" scale="1.8 1.4 1.8"/>
    <group type="smoulder" position="37 3.8 60"/>
    <static type="scrap-heap" position="41 0 -2" rotation="0 -133 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="43 0 53" rotation="0 152 0" scale="1.8 1.2 1.8"/>
    <static type="scrap-heap" position="43 0 -21" rotation="0 55 0" scale="2 1.4 2"/>
    <static type="dead-walker" position="43 3.6 -21.8" rotation="-5 48 -3" shape="none" tags="fades"/>
    <static type="scrap-heap" position="45 0 9" rotation="0 176 0" scale="2 1.4 2"/>
    <static type="dead-walker" position="45.4 3.6 8.2" rotation="6 150 -6" shape="none" tags="fades"/>
    <static type="scrap-heap" position="51 0 45" rotation="0 43 0" scale="1.8 1.4 1.8"/>
    <group type="smoulder" position="51 3.8 45"/>
    <static type="scrap-heap" position="53 0 -20" rotation="0 -17 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="57 0 6" rotation="0 149 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="61 0 40" rotation="0 -63 0" scale="1.8 1.2 1.8"/>
    <static type="scrap-heap" position="62 0 -61" rotation="0 168 0" scale="2 1.6 2"/>
    <group type="smoulder" position="62 4.4 -61"/>
    <static type="scrap-heap" position="62 0 -50" rotation="0 176 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="62 0 -39" rotation="0 -102 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="62 0 -29" rotation="0 -151 0" scale="2 1.4 2"/>
    <group type="smoulder" position="62 3.8 -29"/>
    <static type="scrap-heap" position="62 0 17" rotation="0 143 0" scale="2 1.2 2"/>
    <group type="smoulder" position="62 3.2 17"/>
    <static type="scrap-heap" position="-80 0 -44" rotation="0 -159 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="-73 0 -57" rotation="0 134 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-74 0 5" rotation="0 -32 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="-74 0 39" rotation="0 -95 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="49 0 -10" rotation="0 108 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="52 0 55" rotation="0 -125 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="66 0 2" rotation="0 76 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="67 0 32" rotation="0 -55 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="71 0 -54" rotation="0 -139 0" scale="2 1.2 2"/>
    <static type="scrap-heap" position="71 0 -33" rotation="0 -98 0" scale="2 1.4 2"/>
    <static type="scrap-heap" position="71 0 12" rotation="0 -106 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="72 0 -44" rotation="0 86 0" scale="2 1.6 2"/>
    <static type="scrap-heap" position="-51 0 3" rotation="0 -26 0" scale="1.6 1.2 1.6"/>
    <static type="scrap-heap" position="-38 0 61" rotation="0 166 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="-17 0 45" rotation="0 -125 0" scale="1.4 1.4 1.4"/>
    <static type="scrap-heap" position="4 0 14" rotation="0 -82 0" scale="1.6 1.6 1.6"/>
    <static type="scrap-heap" position="10 0 -23" rotation="0 82 0" scale="1.8 1.4 1.8"/>
    <static type="sedan-blue" position="10 3.6 -23" rotation="16 -4 -20" shape="none" tags="fades"/>
    <static type="scrap-heap" position="11 0 44" rotation="0 -84 0" scale="1.4 1.4 1.4"/>
    <group type="smoulder" position="11 3.8 44"/>
    <static type="scrap-heap" position="15 0 11" rotation="0 41 0" scale="1.4 1.2 1.4"/>
    <group type="smoulder" position="15 3.2 11"/>
    <static type="scrap-heap" position="16 0 46" rotation="0 46 0" scale="1.8 1.6 1.8"/>
    <static type="scrap-heap" position="21 0 11" rotation="0 -91 0" scale="1.4 1.4 1.4"/>
    <static type="dead-walker" position="20 3.6 10.8" rotation="-11 -92 -15" shape="none" tags="fades"/>
    <static type="scrap-heap" position="43 0 44" rotation="0 53 0" scale="1.4 1.4 1.4"/>
    <static type="crushed-car" position="42.6 3.6 44.4" rotation="9 -86 9" shape="none" tags="fades"/>
  </group>
</types>
