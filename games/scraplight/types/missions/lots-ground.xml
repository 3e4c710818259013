<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 2's bounds, and what lies on its ground. -->
<types version="1">
  <!-- Walls and fences, and the unseen bounds that close every crack. -->
  <group id="lots-bounds">
    <static type="slab-wall" position="-64.4 0 26" rotation="0 88 0" scale="0.96 1 1"/>
    <static type="slab-wall" position="-64.4 0 22.2" rotation="0 -88 0" scale="0.96 1 1"/>
    <static type="wall" position="-64.4 0 18.4" rotation="0 -91 0" scale="0.96 1 1"/>
    <static type="wall" position="-64.4 0 14.6" rotation="0 88 0" scale="0.96 1 1"/>
    <static type="slab-wall" position="-64.4 0 10.8" rotation="0 92 0" scale="0.96 1 1"/>
    <static type="wall" position="-64.4 0 7" rotation="0 90 0" scale="0.96 1 1"/>
    <static type="wall" position="-64.4 0 3.2" rotation="0 -92 0" scale="0.96 1 1"/>
    <static type="wall" position="-64.4 0 -0.6" rotation="0 -90 0" scale="0.96 1 1"/>
    <static type="wall" position="-64.4 0 -4.4" rotation="0 -92 0" scale="0.96 1 1"/>
    <static type="slab-wall" position="-62.6 0 -6.4" scale="0.88 1 1"/>
    <static type="slab-wall" position="-59.2 0 -6.4" rotation="0 -179 0" scale="0.88 1 1"/>
    <static type="wall" position="-48.4 0 -6.4" rotation="0 -2 0" scale="1.13 1 1"/>
    <static type="wall" position="-43.8 0 -6.4" rotation="0 -2 0" scale="1.13 1 1"/>
    <static type="wall" position="-39.2 0 -6.4" scale="1.13 1 1"/>
    <static type="wall" position="-57.8 0 -9.2" rotation="0 89 0" scale="0.85 1 1"/>
    <static type="wall" position="-57.8 0 -12.8" rotation="0 91 0" scale="0.85 1 1"/>
    <static type="wall" position="-56 0 -14.4" rotation="0 -1 0" scale="0.95 1 1"/>
    <static type="wall" position="-52 0 -14.4" rotation="0 -179 0" scale="0.95 1 1"/>
    <static type="wall" position="-50.2 0 -12.8" rotation="0 -92 0" scale="0.85 1 1"/>
    <static type="slab-wall" position="-50.2 0 -9.2" rotation="0 -90 0" scale="0.85 1 1"/>
    <static type="fence" position="-41 0 -52.4"/>
    <static type="fence" position="-38 0 -52.4" rotation="0 2 0"/>
    <static type="fence" position="-35 0 -52.4"/>
    <static type="fence" position="-32 0 -52.4" rotation="0 2 0"/>
    <static type="fence" position="-29 0 -52.4"/>
    <static type="fence" position="-26 0 -52.4" rotation="0 2 0"/>
    <static type="fence" position="-23 0 -52.4" rotation="0 -178 0"/>
    <static type="fence" position="-20 0 -52.4" rotation="0 -179 0"/>
    <static type="fence" position="-17 0 -52.4" rotation="0 -180 0"/>
    <static type="fence" position="-14 0 -52.4" rotation="0 1 0"/>
    <static type="fence" position="-11 0 -52.4" rotation="0 -180 0"/>
    <static type="fence" position="-8 0 -52.4" rotation="0 -1 0"/>
    <static type="fence" position="-5 0 -52.4" rotation="0 -1 0"/>
    <static type="fence" position="-2 0 -52.4" rotation="0 178 0"/>
    <static type="fence" position="1 0 -52.4"/>
    <static type="fence" position="4 0 -52.4" rotation="0 -1 0"/>
    <static type="fence" position="7 0 -52.4" rotation="0 2 0"/>
    <static type="fence" position="10 0 -52.4" rotation="0 178 0"/>
    <static type="fence" position="13 0 -52.4"/>
    <static type="fence" position="16 0 -52.4"/>
    <static type="fence" position="19 0 -52.4" rotation="0 -1 0"/>
    <static type="fence" position="22 0 -52.4" rotation="0 1 0"/>
    <static type="fence" position="25 0 -52.4" rotation="0 -2 0"/>
    <static type="fence" position="28 0 -52.4" rotation="0 -180 0"/>
    <static type="fence" position="31 0 -52.4" rotation="0 -179 0"/>
    <static type="fence" position="34 0 -52.4"/>
    <static type="fence" position="37 0 -52.4"/>
    <static type="wall" position="-42.4 0 -50" rotation="0 -91 0"/>
    <static type="wall" position="-42.4 0 -46" rotation="0 88 0"/>
    <static type="wall" position="-42.4 0 -42" rotation="0 -91 0"/>
    <static type="wall" position="-42.4 0 -38" rotation="0 90 0"/>
    <static type="wall" position="-42.4 0 -34" rotation="0 -90 0"/>
    <static type="wall" position="-42.4 0 -30" rotation="0 -88 0"/>
    <static type="wall" position="38.4 0 -49.8" rotation="0 -92 0" scale="1.14 1 1"/>
    <static type="wall" position="38.4 0 -45.2" rotation="0 88 0" scale="1.14 1 1"/>
    <static type="wall" position="38.4 0 -33.6" rotation="0 -90 0" scale="1.28 1 1"/>
    <static type="bound" position="-64.6 0 -6.6" rotation="0 45 0" size="2 8 0.6"/>
    <static type="bound" position="-61.2 0 -7" size="7 8 0.6"/>
    <static type="bound" position="-58.2 0 -10.8" rotation="0 90 0" size="9 8 0.6"/>
    <static type="bound" position="-57.8 0 -14.8" rotation="0 34 0" size="2 8 0.6"/>
    <static type="bound" position="-53.6 0 -14.8" rotation="0 -4 0" size="9 8 0.6"/>
    <static type="bound" position="-49.8 0 -10.8" rotation="0 -90 0" size="9 8 0.6"/>
    <static type="bound" position="-43.6 0 -7" size="13 8 0.6"/>
    <static type="bound" position="-38.6 0 -12.2" rotation="0 102 0" size="12 8 0.6"/>
    <static type="bound" position="-37.8 0 -21.6" rotation="0 67 0" size="11 8 0.6"/>
    <static type="bound" position="-39.2 0 -26" rotation="0 -180 0" size="7 8 0.6"/>
    <static type="bound" position="-42.6 0 -26.4" rotation="0 135 0" size="2 8 0.6"/>
    <static type="bound" position="-43 0 -39.6" rotation="0 90 0" size="27 8 0.6"/>
    <static type="bound" position="-42.6 0 -52.6" rotation="0 45 0" size="2 8 0.6"/>
    <static type="bound" position="-2 0 -53" size="82 8 0.6"/>
    <static type="bound" position="38.6 0 -52.6" rotation="0 -45 0" size="2 8 0.6"/>
    <static type="bound" position="38.8 0 -38.8" rotation="0 -91 0" size="28 8 0.6"/>
    <static type="bound" position="42.2 0 -23.6" rotation="0 -25 0" size="9 8 0.6"/>
    <static type="bound" position="48.4 0 -18.6" rotation="0 -51 0" size="10 8 0.6"/>
    <static type="bound" position="53.6 0 -15.6" rotation="0 9 0" size="6 8 0.6"/>
    <static type="bound" position="58.2 0 -15.2" rotation="0 -19 0" size="6 8 0.6"/>
    <static type="bound" position="62.4 0 -12.4" rotation="0 -49 0" size="6 8 0.6"/>
    <static type="bound" position="64.4 0 -8.6" rotation="0 -75 0" size="5 8 0.6"/>
    <static type="bound" position="64.4 0 -4.2" rotation="0 -101 0" size="6 8 0.6"/>
    <static type="bound" position="62.8 0 -0.2" rotation="0 -132 0" size="4 8 0.6"/>
    <static type="bound" position="61.6 0 10.2" rotation="0 -91 0" size="20 8 0.6"/>
    <static type="bound" position="60.2 0 20.6" rotation="0 -141 0" size="5 8 0.6"/>
    <static type="bound" position="54.2 0 21.8" rotation="0 -180 0" size="10 8 0.6"/>
    <static type="bound" position="49.6 0 29.6" rotation="0 -91 0" size="17 8 0.6"/>
    <static type="bound" position="50.8 0 37.6" rotation="0 -15 0" size="4 8 0.6"/>
    <static type="bound" position="53.2 0 36.8" rotation="0 51 0" size="4 8 0.6"/>
    <static type="bound" position="56.2 0 34.8" rotation="0 21 0" size="5 8 0.6"/>
    <static type="bound" position="60.4 0 34.4" rotation="0 -10 0" size="5 8 0.6"/>
    <static type="bound" position="64.4 0 36.6" rotation="0 -45 0" size="6 8 0.6"/>
    <static type="bound" position="66.6 0 39.8" rotation="0 -75 0" size="4 8 0.6"/>
    <static type="bound" position="66.6 0 43.4" rotation="0 -100 0" size="5 8 0.6"/>
    <static type="bound" position="65 0 47" rotation="0 -130 0" size="5 8 0.6"/>
    <static type="bound" position="62.4 0 49.2" rotation="0 -156 0" size="4 8 0.6"/>
    <static type="bound" position="58 0 49.4" rotation="0 173 0" size="7 8 0.6"/>
    <static type="bound" position="53.4 0 47" rotation="0 129 0" size="6 8 0.6"/>
    <static type="bound" position="48.4 0 44.2" rotation="0 167 0" size="8 8 0.6"/>
    <static type="bound" position="44 0 42.8" rotation="0 143 0" size="4 8 0.6"/>
    <static type="bound" position="42.8 0 37.8" rotation="0 93 0" size="9 8 0.6"/>
    <static type="bound" position="36.8 0 33.8" rotation="0 -180 0" size="12 8 0.6"/>
    <static type="bound" position="30 0 32.8" rotation="0 145 0" size="4 8 0.6"/>
    <static type="bound" position="28.4 0 25.8" rotation="0 92 0" size="13 8 0.6"/>
    <static type="bound" position="26.2 0 19.8" rotation="0 -176 0" size="5 8 0.6"/>
    <static type="bound" position="19.2 0 19.2" rotation="0 170 0" size="11 8 0.6"/>
    <static type="bound" position="12.2 0 20.6" rotation="0 -128 0" size="7 8 0.6"/>
    <static type="bound" position="7.8 0 24.2" rotation="0 -152 0" size="6 8 0.6"/>
    <static type="bound" position="6.4 0 33.2" rotation="0 -83 0" size="16 8 0.6"/>
    <static type="bound" position="7 0 43.2" rotation="0 -102 0" size="6 8 0.6"/>
    <static type="bound" position="3.2 0 50.8" rotation="0 -122 0" size="14 8 0.6"/>
    <static type="bound" position="-1.6 0 56.8" rotation="0 -153 0" size="4 8 0.6"/>
    <static type="bound" position="-4.4 0 57.4" rotation="0 176 0" size="4 8 0.6"/>
    <static type="bound" position="-7.4 0 56.2" rotation="0 141 0" size="5 8 0.6"/>
    <static type="bound" position="-9.2 0 52.8" rotation="0 100 0" size="5 8 0.6"/>
    <static type="bound" position="-6.6 0 45.8" rotation="0 59 0" size="12 8 0.6"/>
    <static type="bound" position="-4.6 0 33.2" rotation="0 96 0" size="17 8 0.6"/>
    <static type="bound" position="-7.8 0 24.2" rotation="0 152 0" size="6 8 0.6"/>
    <static type="bound" position="-12 0 20.8" rotation="0 129 0" size="7 8 0.6"/>
    <static type="bound" position="-19.8 0 20" rotation="0 -168 0" size="14 8 0.6"/>
    <static type="bound" position="-26 0 24.8" rotation="0 -90 0" size="8 8 0.6"/>
    <static type="bound" position="-26.4 0 28.6" rotation="0 -135 0" size="2 8 0.6"/>
    <static type="bound" position="-45.8 0 28.8" rotation="0 -180 0" size="39 8 0.6"/>
    <static type="bound" position="-64.8 0 11.2" rotation="0 90 0" size="36 8 0.6"/>
    <static type="bound" position="-30.8 0 -11.6" rotation="0 -76 0" size="10 8 0.6"/>
    <static type="bound" position="-27.8 0 -6.6" rotation="0 -11 0" size="5 8 0.6"/>
    <static type="bound" position="-26 0 2.8" rotation="0 -90 0" size="19 8 0.6"/>
    <static type="bound" position="-21.2 0 11" rotation="0 12 0" size="11 8 0.6"/>
    <static type="bound" position="-16.2 0 7.6" rotation="0 81 0" size="6 8 0.6"/>
    <static type="bound" position="-14.8 0 2.8" rotation="0 65 0" size="6 8 0.6"/>
    <static type="bound" position="-11.6 0 -1.6" rotation="0 45 0" size="7 8 0.6"/>
    <static type="bound" position="-6.4 0 -4.8" rotation="0 22 0" size="7 8 0.6"/>
    <static type="bound" position="-2.8 0 -9.2" rotation="0 73 0" size="8 8 0.6"/>
    <static type="bound" position="-3 0 -19.2" rotation="0 100 0" size="15 8 0.6"/>
    <static type="bound" position="-16 0 -26" rotation="0 -180 0" size="25 8 0.6"/>
    <static type="bound" position="-29.8 0 -21" rotation="0 -113 0" size="12 8 0.6"/>
    <static type="bound" position="6.2 0 -20" rotation="0 -77 0" size="13 8 0.6"/>
    <static type="bound" position="6.4 0 -9.8" rotation="0 -103 0" size="10 8 0.6"/>
    <static type="bound" position="7.8 0 -4.2" rotation="0 -28 0" size="6 8 0.6"/>
    <static type="bound" position="12 0 -1.2" rotation="0 -47 0" size="6 8 0.6"/>
    <static type="bound" position="14.8 0 2.8" rotation="0 -65 0" size="6 8 0.6"/>
    <static type="bound" position="16.2 0 7.6" rotation="0 -82 0" size="6 8 0.6"/>
    <static type="bound" position="22.4 0 11.2" rotation="0 -10 0" size="13 8 0.6"/>
    <static type="bound" position="28.2 0 7.2" rotation="0 90 0" size="11 8 0.6"/>
    <static type="bound" position="29.2 0 1" rotation="0 55 0" size="4 8 0.6"/>
    <static type="bound" position="38.4 0 -0.2" size="18 8 0.6"/>
    <static type="bound" position="45.8 0 -2.8" rotation="0 109 0" size="6 8 0.6"/>
    <static type="bound" position="45.4 0 -7.6" rotation="0 81 0" size="6 8 0.6"/>
    <static type="bound" position="43.2 0 -13" rotation="0 131 0" size="9 8 0.6"/>
    <static type="bound" position="36.8 0 -17.6" rotation="0 157 0" size="9 8 0.6"/>
    <static type="bound" position="31.6 0 -22.6" rotation="0 114 0" size="8 8 0.6"/>
    <static type="bound" position="17.4 0 -26" rotation="0 -180 0" size="26 8 0.6"/>
    <static type="bound" position="35.8 0 16.4" rotation="0 -90 0" size="21 8 0.6"/>
    <static type="bound" position="39 0 26.2" size="8 8 0.6"/>
    <static type="bound" position="41.8 0 16.4" rotation="0 92 0" size="21 8 0.6"/>
    <static type="bound" position="38.6 0 6.8" rotation="0 -180 0" size="7 8 0.6"/>
    <static type="bound" position="49 0 7.8" rotation="0 -86 0" size="14 8 0.6"/>
    <static type="bound" position="51.8 0 14.2" size="6 8 0.6"/>
    <static type="bound" position="54.2 0 9" rotation="0 90 0" size="12 8 0.6"/>
    <static type="bound" position="53 0 3.6" rotation="0 174 0" size="4 8 0.6"/>
    <static type="bound" position="50.2 0 2.4" rotation="0 148 0" size="5 8 0.6"/>
  </group>

  <!-- Nothing collides with these. -->
  <group id="lots-litter">
    <static type="weeds" position="-63.8 0 -5.8" rotation="0 -135 0"/>
    <static type="weeds" position="-57 0 -9.6" rotation="0 90 0"/>
    <static type="weeds" position="-50.2 0 -5.8" rotation="0 156 0"/>
    <static type="weeds" position="-42.2 0 -5.8"/>
    <static type="weeds" position="-37.8 0 -12.2" rotation="0 106 0"/>
    <group type="spill" position="-37.2 0 -20" rotation="0 67 0"/>
    <group type="spill-weeds" position="-34.4 0 -27.2" rotation="0 126 0"/>
    <static type="weeds" position="-41.8 0 -29.4" rotation="0 -90 0"/>
    <static type="weeds" position="-41.8 0 -37.4" rotation="0 90 0"/>
    <static type="weeds" position="-41.8 0 -45.4" rotation="0 -90 0"/>
    <static type="weeds" position="-37.6 0 -51.8"/>
    <static type="weeds" position="-29.6 0 -51.8" rotation="0 -180 0"/>
    <static type="weeds" position="-21.6 0 -51.8"/>
    <static type="weeds" position="-13.6 0 -51.8"/>
    <static type="weeds" position="-5.6 0 -51.8"/>
    <static type="weeds" position="2.4 0 -51.8" rotation="0 -180 0"/>
    <static type="weeds" position="10.4 0 -51.8"/>
    <static type="weeds" position="18.4 0 -51.8" rotation="0 -180 0"/>
    <static type="weeds" position="26.4 0 -51.8"/>
    <static type="weeds" position="34.4 0 -51.8"/>
    <static type="weeds" position="37.8 0 -44.6" rotation="0 90 0"/>
    <static type="weeds" position="37.8 0 -36.6" rotation="0 90 0"/>
    <group type="spill" position="37.8 0 -28.6" rotation="0 -99 0"/>
    <group type="spill-weeds" position="42.2 0 -22.2" rotation="0 158 0"/>
    <group type="spill" position="48.2 0 -17.2" rotation="0 -50 0"/>
    <group type="spill-weeds" position="55.4 0 -14.8" rotation="0 177 0"/>
    <group type="spill-weeds" position="62.2 0 -11.2" rotation="0 -53 0"/>
    <group type="spill-weeds" position="63.4 0 -3.6" rotation="0 -106 0"/>
    <group type="spill-weeds" position="60.2 0 3.8" rotation="0 91 0"/>
    <group type="spill-weeds" position="60.4 0 11.8" rotation="0 91 0"/>
    <group type="spill-weeds" position="60 0 19.6" rotation="0 53 0"/>
    <group type="spill" position="52.4 0 20.4"/>
    <group type="spill-weeds" position="48.4 0 27.2" rotation="0 89 0"/>
    <group type="spill" position="48.2 0 35.2" rotation="0 89 0"/>
    <group type="spill-weeds" position="56 0 36" rotation="0 -150 0"/>
    <group type="spill" position="63.6 0 37.4" rotation="0 -47 0"/>
    <group type="spill" position="65 0 45" rotation="0 -117 0"/>
    <group type="spill-weeds" position="58 0 48.8" rotation="0 -8 0"/>
    <group type="spill-weeds" position="51.8 0 43.8" rotation="0 -29 0"/>
    <group type="spill" position="44.2 0 41.6" rotation="0 132 0"/>
    <group type="spill" position="41 0 32.4"/>
    <group type="spill-weeds" position="33 0 32.4" rotation="0 -2 0"/>
    <group type="spill-weeds" position="29.6 0 25.6" rotation="0 90 0"/>
    <group type="spill" position="25.6 0 19" rotation="0 179 0"/>
    <group type="spill" position="17.6 0 17.6" rotation="0 171 0"/>
    <group type="spill-weeds" position="10.8 0 20.8" rotation="0 -135 0"/>
    <group type="spill" position="4.4 0 24.8" rotation="0 66 0"/>
    <group type="spill" position="5.4 0 32.8" rotation="0 -83 0"/>
    <group type="spill" position="6.2 0 40.8" rotation="0 93 0"/>
    <group type="spill-weeds" position="3.4 0 48" rotation="0 60 0"/>
    <group type="spill-weeds" position="-0.6 0 54.8" rotation="0 45 0"/>
    <group type="spill" position="-8.2 0 53.2" rotation="0 -76 0"/>
    <group type="spill-weeds" position="-5.4 0 46" rotation="0 -121 0"/>
    <group type="spill-weeds" position="-2.8 0 38.8" rotation="0 97 0"/>
    <group type="spill" position="-3.8 0 30.8" rotation="0 97 0"/>
    <group type="spill" position="-6.8 0 23.8" rotation="0 156 0"/>
    <group type="spill-weeds" position="-12.6 0 18.4" rotation="0 132 0"/>
    <group type="spill" position="-20.6 0 19" rotation="0 -167 0"/>
    <group type="spill-weeds" position="-27.2 0 23" rotation="0 90 0"/>
    <group type="spill" position="-33.6 0 27.8" rotation="0 -180 0"/>
    <group type="spill-weeds" position="-41.6 0 27.8" rotation="0 -180 0"/>
    <group type="spill-weeds" position="-49.6 0 27.8"/>
    <group type="spill-weeds" position="-57.6 0 27.8"/>
    <static type="weeds" position="-63.8 0 23" rotation="0 90 0"/>
    <static type="weeds" position="-63.8 0 15" rotation="0 -90 0"/>
    <static type="weeds" position="-63.8 0 7" rotation="0 -90 0"/>
    <group type="spill" position="-31 0 -8" rotation="0 105 0"/>
    <group type="spill" position="-27.2 0 -1.4" rotation="0 90 0"/>
    <group type="spill" position="-27.2 0 6.6" rotation="0 90 0"/>
    <group type="spill" position="-18 0 11.6" rotation="0 -167 0"/>
    <group type="spill" position="-14.2 0 4.6" rotation="0 69 0"/>
    <group type="spill" position="-9.6 0 -1.8" rotation="0 -138 0"/>
    <group type="spill-weeds" position="-2.6 0 -5.4" rotation="0 50 0"/>
    <group type="spill" position="-0.4 0 -13" rotation="0 87 0"/>
    <group type="spill-weeds" position="-2 0 -20.8" rotation="0 -77 0"/>
    <group type="spill-weeds" position="-6.2 0 -27.2" rotation="0 -180 0"/>
    <group type="spill" position="-14.2 0 -27.2"/>
    <group type="spill" position="-22.2 0 -27.2" rotation="0 -180 0"/>
    <group type="spill" position="3.2 0 -27.2" rotation="0 -129 0"/>
    <group type="spill" position="5.2 0 -18.4" rotation="0 103 0"/>
    <group type="spill" position="4.8 0 -7.4" rotation="0 73 0"/>
    <group type="spill" position="9.8 0 -1.4" rotation="0 138 0"/>
    <group type="spill" position="14.4 0 5" rotation="0 -70 0"/>
    <group type="spill-weeds" position="29.6 0 12.4" rotation="0 74 0"/>
    <group type="spill" position="29.6 0 4.4" rotation="0 -90 0"/>
    <group type="spill-weeds" position="36 0 0.4"/>
    <group type="spill-weeds" position="44 0 0.4" rotation="0 178 0"/>
    <group type="spill" position="47.8 0 7.4" rotation="0 93 0"/>
    <group type="spill" position="46.2 0 -7.2" rotation="0 -99 0"/>
    <group type="spill" position="35 0 -19.4" rotation="0 -33 0"/>
    <group type="spill" position="29.8 0 -27.2" rotation="0 163 0"/>
    <group type="spill-weeds" position="21.8 0 -27.2"/>
    <group type="spill" position="13.8 0 -27.2" rotation="0 -180 0"/>
    <group type="spill-weeds" position="34.4 0 18.4" rotation="0 -90 0"/>
    <group type="spill-weeds" position="43.6 0 21" rotation="0 90 0"/>
    <static type="litter-rubbish" position="-36.4 0 -50.6" rotation="0 -150 0"/>
    <static type="litter-rubbish" position="-16.4 0 -50.4" rotation="0 100 0"/>
    <static type="litter-metal" position="24.4 0 -50.2" rotation="0 150 0"/>
    <static type="litter-rubbish" position="-23.4 0 -50" rotation="0 60 0"/>
    <static type="litter-rubbish" position="19.2 0 -48.6" rotation="0 160 0"/>
    <static type="weeds" position="12.6 0 -48.4" rotation="0 90 0"/>
    <static type="litter-rubbish" position="-29.8 0 -48.2" rotation="0 40 0"/>
    <static type="litter-rubbish" position="2.8 0 -48.2" rotation="0 -180 0"/>
    <static type="litter-rubbish" position="30.2 0 -45.8" rotation="0 20 0"/>
    <static type="litter-rubble" position="-20.2 0 -44.6" rotation="0 -150 0"/>
    <static type="weeds" position="-12.8 0 -44.4" rotation="0 20 0"/>
    <static type="litter-rubble" position="-40.4 0 -43.4" rotation="0 -140 0"/>
    <static type="litter-rubbish" position="16.2 0 -42.6" rotation="0 -90 0"/>
    <static type="litter-metal" position="2.8 0 -42" rotation="0 100 0"/>
    <static type="weeds" position="-34.8 0 -41.6" rotation="0 -10 0"/>
    <static type="litter-rubbish" position="-7.6 0 -41.6" rotation="0 -120 0"/>
    <static type="litter-sheets" position="8.6 0 -41.6" rotation="0 -180 0"/>
    <static type="litter-rubbish" position="22 0 -41.4" rotation="0 150 0"/>
    <static type="litter-rubble" position="-25.6 0 -40.8" rotation="0 170 0"/>
    <static type="litter-rubbish" position="12.8 0 -37.4" rotation="0 -10 0"/>
    <static type="litter-rubbish" position="33.2 0 -36.6" rotation="0 80 0"/>
    <static type="weeds" position="-39.8 0 -36.6" rotation="0 70 0"/>
    <static type="litter-metal" position="-10.8 0 -36.4" rotation="0 60 0"/>
    <static type="litter-metal" position="19.6 0 -36.4" rotation="0 20 0"/>
    <static type="litter-rubbish" position="-20.6 0 -36.4" rotation="0 -130 0"/>
    <static type="litter-rubbish" position="26.6 0 -36.2" rotation="0 50 0"/>
    <static type="weeds" position="-30.6 0 -35.6" rotation="0 -120 0"/>
    <static type="litter-rubbish" position="-5 0 -35.6" rotation="0 -180 0"/>
    <static type="litter-sheets" position="-12.6 0 -31"/>
    <static type="litter-rubbish" position="14.4 0 -30.8" rotation="0 -100 0"/>
    <static type="litter-rubbish" position="6 0 -30.8" rotation="0 80 0"/>
    <static type="weeds" position="-38.2 0 -30.8" rotation="0 -160 0"/>
    <static type="litter-rubbish" position="-27.4 0 -29.6" rotation="0 -40 0"/>
    <static type="litter-rubbish" position="-20 0 -29.6" rotation="0 170 0"/>
    <static type="litter-rubbish" position="21.6 0 -29.2" rotation="0 -50 0"/>
    <static type="litter-sheets" position="33 0 -25.2" rotation="0 60 0"/>
    <static type="weeds" position="1 0 -23.4" rotation="0 -90 0"/>
    <static type="litter-rubble" position="36.2 0 -20.4" rotation="0 -110 0"/>
    <static type="weeds" position="0.4 0 -16.4" rotation="0 -160 0"/>
    <static type="litter-rubbish" position="53.2 0 -12.4" rotation="0 -140 0"/>
    <static type="weeds" position="2.8 0 -9.8" rotation="0 -50 0"/>
    <static type="litter-sheets" position="47.8 0 -8.6" rotation="0 -60 0"/>
    <static type="litter-rubbish" position="57.2 0 -8.2" rotation="0 -80 0"/>
    <static type="litter-metal" position="-35.2 0 -4.6" rotation="0 90 0"/>
    <static type="litter-sheets" position="-51.6 0 -4.6" rotation="0 130 0"/>
    <static type="weeds" position="51.4 0 -4.4" rotation="0 -50 0"/>
    <static type="litter-rubbish" position="60 0 -3.4" rotation="0 60 0"/>
    <static type="litter-rubbish" position="4 0 -3.2" rotation="0 -40 0"/>
    <static type="litter-rubbish" position="-29.6 0 -0.6" rotation="0 100 0"/>
    <static type="weeds" position="-43.8 0 -0.6" rotation="0 -120 0"/>
    <static type="litter-rubbish" position="-3.6 0 0" rotation="0 20 0"/>
    <static type="weeds" position="-60.8 0 0.4" rotation="0 -20 0"/>
    <static type="litter-rubble" position="10 0 0.6" rotation="0 -30 0"/>
    <static type="litter-rubbish" position="-9.2 0 1.6" rotation="0 -180 0"/>
    <static type="litter-metal" position="33.2 0 2.2" rotation="0 100 0"/>
    <static type="litter-metal" position="40.6 0 3" rotation="0 20 0"/>
    <static type="litter-rubbish" position="-39.8 0 3.8" rotation="0 50 0"/>
    <static type="litter-rubbish" position="-48.8 0 4" rotation="0 20 0"/>
    <static type="litter-metal" position="-33.4 0 5.6" rotation="0 -60 0"/>
    <static type="litter-rubbish" position="-54.8 0 6.2" rotation="0 -130 0"/>
    <static type="weeds" position="45 0 6.8" rotation="0 -130 0"/>
    <static type="weeds" position="-60.8 0 10.6" rotation="0 -30 0"/>
    <static type="litter-metal" position="30.6 0 11.4" rotation="0 -150 0"/>
    <static type="weeds" position="-15 0 12" rotation="0 140 0"/>
    <static type="litter-rubble" position="-54.4 0 12.2" rotation="0 20 0"/>
    <static type="weeds" position="14.4 0 12.6" rotation="0 -150 0"/>
    <static type="litter-rubbish" position="-30.2 0 13.2" rotation="0 -140 0"/>
    <static type="weeds" position="-1 0 13.6" rotation="0 10 0"/>
    <static type="litter-rubbish" position="56.8 0 14.4" rotation="0 -180 0"/>
    <static type="litter-rubble" position="8.8 0 14.4" rotation="0 -130 0"/>
    <static type="litter-rubble" position="-35.8 0 14.6" rotation="0 -150 0"/>
    <static type="weeds" position="46 0 14.6" rotation="0 -170 0"/>
    <static type="weeds" position="-58.4 0 16.2" rotation="0 -40 0"/>
    <static type="litter-rubbish" position="-43.6 0 17" rotation="0 150 0"/>
    <static type="litter-sheets" position="24 0 17"/>
    <static type="litter-rubbish" position="-18.4 0 17.2" rotation="0 20 0"/>
    <static type="litter-rubbish" position="-26.2 0 17.8" rotation="0 -30 0"/>
    <static type="litter-rubble" position="53 0 18.4" rotation="0 -110 0"/>
    <static type="litter-rubbish" position="-8 0 18.6" rotation="0 -150 0"/>
    <static type="litter-rubbish" position="47.4 0 20.2" rotation="0 -170 0"/>
    <static type="weeds" position="32.8 0 21.2"/>
    <static type="litter-metal" position="-48.2 0 21.2" rotation="0 -70 0"/>
    <static type="litter-sheets" position="5.2 0 21.2" rotation="0 40 0"/>
    <static type="litter-rubble" position="-41.8 0 23" rotation="0 150 0"/>
    <static type="litter-rubble" position="-53.6 0 23.6" rotation="0 -40 0"/>
    <static type="weeds" position="-30.2 0 23.6" rotation="0 -90 0"/>
    <static type="weeds" position="-36 0 25.6" rotation="0 -180 0"/>
    <static type="litter-rubbish" position="-62 0 26.4" rotation="0 20 0"/>
    <static type="litter-sheets" position="-46.6 0 26.6" rotation="0 20 0"/>
    <static type="litter-rubbish" position="47 0 28.2" rotation="0 -140 0"/>
    <static type="weeds" position="41.2 0 30.8" rotation="0 -60 0"/>
    <static type="litter-rubbish" position="31.6 0 31.6" rotation="0 -160 0"/>
    <static type="litter-sheets" position="3.2 0 32.2" rotation="0 -50 0"/>
    <static type="weeds" position="47.2 0 35.8" rotation="0 70 0"/>
    <static type="litter-rubbish" position="57.2 0 38.2" rotation="0 -70 0"/>
    <static type="litter-rubbish" position="-0.8 0 38.4" rotation="0 90 0"/>
    <static type="litter-metal" position="5 0 38.6" rotation="0 170 0"/>
    <static type="litter-sheets" position="64.2 0 41.8" rotation="0 90 0"/>
    <static type="weeds" position="49.4 0 42.2" rotation="0 110 0"/>
    <static type="litter-rubble" position="54.2 0 45" rotation="0 -170 0"/>
    <static type="litter-metal" position="2.4 0 46.2" rotation="0 170 0"/>
    <static type="litter-rubble" position="60.2 0 47" rotation="0 -20 0"/>
    <static type="litter-metal" position="-6.6 0 51.2" rotation="0 -50 0"/>
    <static type="weeds" position="-1 0 51.2" rotation="0 160 0"/>
  </group>
</types>
