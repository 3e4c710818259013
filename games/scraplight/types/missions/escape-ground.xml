<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 1's bounds, and what lies on its ground. -->
<types version="1">
  <!-- Walls and fences, and the unseen bounds that close every crack. -->
  <group id="escape-bounds">
    <static type="wall" position="9.6 0 36" rotation="0 -88 0" scale="0.95 1 1"/>
    <static type="wall" position="9.6 0 32.4" rotation="0 88 0" scale="0.95 1 1"/>
    <static type="wall" position="9.6 0 21.8" rotation="0 92 0" scale="0.95 1 1"/>
    <static type="wall" position="9.6 0 18" rotation="0 89 0" scale="0.95 1 1"/>
    <static type="wall" position="54.4 0 18" rotation="0 91 0" scale="0.95 1 1"/>
    <static type="slab-wall" position="54.4 0 21.8" rotation="0 -88 0" scale="0.95 1 1"/>
    <static type="wall" position="54.4 0 32.4" rotation="0 -89 0" scale="0.95 1 1"/>
    <static type="slab-wall" position="54.4 0 36" rotation="0 -92 0" scale="0.95 1 1"/>
    <static type="fence" position="0.6 0 -60.4" rotation="0 -2 0"/>
    <static type="fence" position="3.6 0 -60.4" rotation="0 1 0"/>
    <static type="fence" position="6.6 0 -60.4" rotation="0 -1 0"/>
    <static type="fence" position="9.6 0 -60.4" rotation="0 -178 0"/>
    <static type="fence" position="12.8 0 -60.4" rotation="0 -2 0"/>
    <static type="fence" position="15.8 0 -60.4" rotation="0 -2 0"/>
    <static type="fence" position="18.8 0 -60.4" rotation="0 2 0"/>
    <static type="fence" position="21.8 0 -60.4" rotation="0 -180 0"/>
    <static type="fence" position="24.8 0 -60.4" rotation="0 2 0"/>
    <static type="fence" position="28 0 -60.4" rotation="0 2 0"/>
    <static type="fence" position="31 0 -60.4" rotation="0 -179 0"/>
    <static type="fence" position="34 0 -60.4" rotation="0 178 0"/>
    <static type="fence" position="37 0 -60.4" rotation="0 -1 0"/>
    <static type="fence" position="46.8 0 -60.4"/>
    <static type="fence" position="50 0 -60.4" rotation="0 -178 0"/>
    <static type="fence" position="52.8 0 -60.4"/>
    <static type="wall" position="54.4 0 -58.2" rotation="0 -88 0" scale="0.94 1 1"/>
    <static type="wall" position="54.4 0 -54.4" rotation="0 -88 0" scale="0.94 1 1"/>
    <static type="slab-wall" position="54.4 0 -50.6" rotation="0 -88 0" scale="0.94 1 1"/>
    <static type="slab-wall" position="54.4 0 -46.8" rotation="0 91 0" scale="0.94 1 1"/>
    <static type="wall" position="54.4 0 -43.2" rotation="0 -88 0" scale="0.94 1 1"/>
    <static type="slab-wall" position="54.4 0 -39.4" rotation="0 91 0" scale="0.94 1 1"/>
    <static type="slab-wall" position="54.4 0 -35.6" rotation="0 -89 0" scale="0.94 1 1"/>
    <static type="wall" position="54.4 0 -31.8" rotation="0 -88 0" scale="0.94 1 1"/>
    <static type="bound" position="-62.4 0 -36.2" rotation="0 70 0" size="5 8 0.6"/>
    <static type="bound" position="-60.2 0 -39.4" rotation="0 40 0" size="5 8 0.6"/>
    <static type="bound" position="-57 0 -45.2" rotation="0 72 0" size="11 8 0.6"/>
    <static type="bound" position="-50.8 0 -51.8" rotation="0 24 0" size="12 8 0.6"/>
    <static type="bound" position="-44 0 -53.8" rotation="0 -4 0" size="5 8 0.6"/>
    <static type="bound" position="-40.8 0 -54.8" rotation="0 42 0" size="4 8 0.6"/>
    <static type="bound" position="-36.8 0 -56.4" rotation="0 11 0" size="6 8 0.6"/>
    <static type="bound" position="-31.8 0 -56.2" rotation="0 -19 0" size="6 8 0.6"/>
    <static type="bound" position="-27.6 0 -53.2" rotation="0 -51 0" size="7 8 0.6"/>
    <static type="bound" position="-23.2 0 -50.4" rotation="0 -11 0" size="6 8 0.6"/>
    <static type="bound" position="-18.6 0 -51.2" rotation="0 30 0" size="6 8 0.6"/>
    <static type="bound" position="-15.8 0 -54.2" rotation="0 65 0" size="5 8 0.6"/>
    <static type="bound" position="-13.6 0 -56.8" rotation="0 39 0" size="5 8 0.6"/>
    <static type="bound" position="-7.6 0 -59" rotation="0 12 0" size="11 8 0.6"/>
    <static type="bound" position="-2.6 0 -60.4" rotation="0 53 0" size="2 8 0.6"/>
    <static type="bound" position="17.8 0 -61" size="41 8 0.6"/>
    <static type="bound" position="37.8 0 -66.6" rotation="0 90 0" size="12 8 0.6"/>
    <static type="bound" position="38.2 0 -73" rotation="0 63 0" size="3 8 0.6"/>
    <static type="bound" position="39.6 0 -74.4" rotation="0 34 0" size="4 8 0.6"/>
    <static type="bound" position="42.8 0 -74.8" rotation="0 -11 0" size="5 8 0.6"/>
    <static type="bound" position="45.6 0 -73.4" rotation="0 -56 0" size="4 8 0.6"/>
    <static type="bound" position="46.2 0 -66.6" rotation="0 -90 0" size="12 8 0.6"/>
    <static type="bound" position="50.2 0 -61" size="9 8 0.6"/>
    <static type="bound" position="54.6 0 -60.6" rotation="0 -45 0" size="2 8 0.6"/>
    <static type="bound" position="55 0 -45" rotation="0 -90 0" size="32 8 0.6"/>
    <static type="bound" position="54.6 0 -29.4" rotation="0 -135 0" size="2 8 0.6"/>
    <static type="bound" position="26 0 -29" rotation="0 -180 0" size="58 8 0.6"/>
    <static type="bound" position="-2.6 0 -30.2" rotation="0 108 0" size="3 8 0.6"/>
    <static type="bound" position="-10.8 0 -32.6" rotation="0 170 0" size="17 8 0.6"/>
    <static type="bound" position="-21.2 0 -36.4" rotation="0 138 0" size="8 8 0.6"/>
    <static type="bound" position="-26.2 0 -39.2" rotation="0 171 0" size="6 8 0.6"/>
    <static type="bound" position="-30.8 0 -38.4" rotation="0 -151 0" size="6 8 0.6"/>
    <static type="bound" position="-35.6 0 -37.4" rotation="0 177 0" size="7 8 0.6"/>
    <static type="bound" position="-40.8 0 -39.4" rotation="0 143 0" size="7 8 0.6"/>
    <static type="bound" position="-43.8 0 -43" rotation="0 110 0" size="5 8 0.6"/>
    <static type="bound" position="-45 0 -44.8" rotation="0 166 0" size="2 8 0.6"/>
    <static type="bound" position="-47.2 0 -44.2" rotation="0 -155 0" size="5 8 0.6"/>
    <static type="bound" position="-49.6 0 -40.8" rotation="0 -108 0" size="7 8 0.6"/>
    <static type="bound" position="-49.8 0 -37.2" rotation="0 -61 0" size="4 8 0.6"/>
    <static type="bound" position="-49.2 0 -34" rotation="0 -90 0" size="5 8 0.6"/>
    <static type="bound" position="-50.4 0 -30.4" rotation="0 -125 0" size="5 8 0.6"/>
    <static type="bound" position="-49.4 0 -25.2" rotation="0 -59 0" size="9 8 0.6"/>
    <static type="bound" position="-44.4 0 -21.4" rotation="0 -7 0" size="7 8 0.6"/>
    <static type="bound" position="-39.6 0 -18.8" rotation="0 -47 0" size="7 8 0.6"/>
    <static type="bound" position="-30.2 0 -18.4" rotation="0 13 0" size="16 8 0.6"/>
    <static type="bound" position="-18 0 -17.8" rotation="0 -27 0" size="12 8 0.6"/>
    <static type="bound" position="-12.4 0 -14.4" rotation="0 -56 0" size="4 8 0.6"/>
    <static type="bound" position="-11.8 0 -9.4" rotation="0 -90 0" size="9 8 0.6"/>
    <static type="bound" position="-9.4 0 -5" rotation="0 -12 0" size="6 8 0.6"/>
    <static type="bound" position="-5 0 -3" rotation="0 -37 0" size="6 8 0.6"/>
    <static type="bound" position="0.8 0 -2.6" rotation="0 16 0" size="9 8 0.6"/>
    <static type="bound" position="5.4 0 -8" rotation="0 82 0" size="10 8 0.6"/>
    <static type="bound" position="10.4 0 -14.2" rotation="0 24 0" size="11 8 0.6"/>
    <static type="bound" position="16.6 0 -16.4" rotation="0 4 0" size="4 8 0.6"/>
    <static type="bound" position="22.2 0 -14.2" rotation="0 -29 0" size="10 8 0.6"/>
    <static type="bound" position="26.8 0 -11.2" rotation="0 -54 0" size="3 8 0.6"/>
    <static type="bound" position="27.8 0 -6.8" rotation="0 -84 0" size="8 8 0.6"/>
    <static type="bound" position="29.8 0 -2.4" rotation="0 -34 0" size="5 8 0.6"/>
    <static type="bound" position="34.4 0 2.4" rotation="0 -51 0" size="11 8 0.6"/>
    <static type="bound" position="36.8 0 11.2" rotation="0 -97 0" size="11 8 0.6"/>
    <static type="bound" position="45.6 0 16.2" rotation="0 -1 0" size="20 8 0.6"/>
    <static type="bound" position="54.8 0 27.6" rotation="0 -90 0" size="24 8 0.6"/>
    <static type="bound" position="46 0 38.8" rotation="0 -179 0" size="19 8 0.6"/>
    <static type="bound" position="37.2 0 44.4" rotation="0 -91 0" size="12 8 0.6"/>
    <static type="bound" position="33.8 0 54" rotation="0 -129 0" size="11 8 0.6"/>
    <static type="bound" position="28.4 0 59.6" rotation="0 -143 0" size="6 8 0.6"/>
    <static type="bound" position="19.6 0 62.2" rotation="0 -172 0" size="15 8 0.6"/>
    <static type="bound" position="8.4 0 61.6" rotation="0 159 0" size="10 8 0.6"/>
    <static type="bound" position="2.6 0 61.2" rotation="0 -145 0" size="5 8 0.6"/>
    <static type="bound" position="-1.4 0 62.6" rotation="0 -171 0" size="6 8 0.6"/>
    <static type="bound" position="-6.4 0 62.2" rotation="0 162 0" size="7 8 0.6"/>
    <static type="bound" position="-10.4 0 59.8" rotation="0 135 0" size="5 8 0.6"/>
    <static type="bound" position="-19.2 0 59.6" rotation="0 -172 0" size="16 8 0.6"/>
    <static type="bound" position="-27.8 0 59.6" rotation="0 141 0" size="4 8 0.6"/>
    <static type="bound" position="-31 0 54.2" rotation="0 115 0" size="10 8 0.6"/>
    <static type="bound" position="-34.4 0 49.2" rotation="0 153 0" size="4 8 0.6"/>
    <static type="bound" position="-36.4 0 48.4" rotation="0 -180 0" size="2 8 0.6"/>
    <static type="bound" position="-38.8 0 50.2" rotation="0 -135 0" size="6 8 0.6"/>
    <static type="bound" position="-40.8 0 54.4" rotation="0 -99 0" size="6 8 0.6"/>
    <static type="bound" position="-43 0 58.8" rotation="0 -129 0" size="7 8 0.6"/>
    <static type="bound" position="-47 0 61.8" rotation="0 -162 0" size="6 8 0.6"/>
    <static type="bound" position="-52.2 0 61.8" rotation="0 166 0" size="7 8 0.6"/>
    <static type="bound" position="-56.6 0 59.6" rotation="0 135 0" size="5 8 0.6"/>
    <static type="bound" position="-58.6 0 56.8" rotation="0 113 0" size="4 8 0.6"/>
    <static type="bound" position="-59.4 0 53.8" rotation="0 95 0" size="4 8 0.6"/>
    <static type="bound" position="-58.8 0 50" rotation="0 72 0" size="6 8 0.6"/>
    <static type="bound" position="-56.6 0 46.4" rotation="0 45 0" size="5 8 0.6"/>
    <static type="bound" position="-53.8 0 44.4" rotation="0 23 0" size="4 8 0.6"/>
    <static type="bound" position="-50.8 0 43.6" rotation="0 5 0" size="4 8 0.6"/>
    <static type="bound" position="-47.6 0 44" rotation="0 -17 0" size="5 8 0.6"/>
    <static type="bound" position="-42.8 0 41.6" rotation="0 43 0" size="10 8 0.6"/>
    <static type="bound" position="-38 0 38.4" size="4 8 0.6"/>
    <static type="bound" position="-31.6 0 40.4" rotation="0 -22 0" size="12 8 0.6"/>
    <static type="bound" position="-24.6 0 46.8" rotation="0 -63 0" size="11 8 0.6"/>
    <static type="bound" position="-18 0 50.2" rotation="0 9 0" size="10 8 0.6"/>
    <static type="bound" position="-12.8 0 47.8" rotation="0 70 0" size="5 8 0.6"/>
    <static type="bound" position="-11 0 44.6" rotation="0 48 0" size="5 8 0.6"/>
    <static type="bound" position="-7.6 0 42.2" rotation="0 25 0" size="6 8 0.6"/>
    <static type="bound" position="-3.8 0 41.2" rotation="0 4 0" size="4 8 0.6"/>
    <static type="bound" position="0.8 0 42.2" rotation="0 -21 0" size="8 8 0.6"/>
    <static type="bound" position="6.2 0 46.8" rotation="0 -56 0" size="10 8 0.6"/>
    <static type="bound" position="11.4 0 51.4" rotation="0 -21 0" size="7 8 0.6"/>
    <static type="bound" position="18.2 0 51.8" rotation="0 9 0" size="9 8 0.6"/>
    <static type="bound" position="24.4 0 48.6" rotation="0 49 0" size="8 8 0.6"/>
    <static type="bound" position="26.8 0 42.4" rotation="0 90 0" size="8 8 0.6"/>
    <static type="bound" position="18 0 38.8" rotation="0 179 0" size="19 8 0.6"/>
    <static type="bound" position="9.2 0 27.8" rotation="0 91 0" size="23 8 0.6"/>
    <static type="bound" position="9.4 0 16.4" rotation="0 45 0" size="2 8 0.6"/>
    <static type="bound" position="18.2 0 16" size="18 8 0.6"/>
    <static type="bound" position="27.4 0 12.6" rotation="0 80 0" size="8 8 0.6"/>
    <static type="bound" position="26.4 0 7.6" rotation="0 131 0" size="6 8 0.6"/>
    <static type="bound" position="14.8 0 5.8" rotation="0 -180 0" size="22 8 0.6"/>
    <static type="bound" position="2.4 0 6.4" rotation="0 -159 0" size="5 8 0.6"/>
    <static type="bound" position="-0.4 0 10.4" rotation="0 -106 0" size="8 8 0.6"/>
    <static type="bound" position="-4.2 0 16" rotation="0 -139 0" size="9 8 0.6"/>
    <static type="bound" position="-9.8 0 19" rotation="0 -170 0" size="7 8 0.6"/>
    <static type="bound" position="-16 0 18.4" rotation="0 161 0" size="8 8 0.6"/>
    <static type="bound" position="-23.6 0 21.4" rotation="0 -136 0" size="13 8 0.6"/>
    <static type="bound" position="-34.4 0 25" rotation="0 176 0" size="15 8 0.6"/>
    <static type="bound" position="-43.6 0 25.8" rotation="0 -149 0" size="6 8 0.6"/>
    <static type="bound" position="-48.8 0 27" rotation="0 175 0" size="7 8 0.6"/>
    <static type="bound" position="-53.6 0 25.6" rotation="0 144 0" size="5 8 0.6"/>
    <static type="bound" position="-56.2 0 22.2" rotation="0 117 0" size="6 8 0.6"/>
    <static type="bound" position="-57.2 0 18" rotation="0 90 0" size="6 8 0.6"/>
    <static type="bound" position="-56.2 0 13.8" rotation="0 63 0" size="6 8 0.6"/>
    <static type="bound" position="-52.8 0 10.2" rotation="0 31 0" size="7 8 0.6"/>
    <static type="bound" position="-48 0 8.8" size="6 8 0.6"/>
    <static type="bound" position="-43.2 0 10.2" rotation="0 -31 0" size="7 8 0.6"/>
    <static type="bound" position="-39.6 0 14.8" rotation="0 -67 0" size="8 8 0.6"/>
    <static type="bound" position="-34.2 0 18" rotation="0 -4 0" size="9 8 0.6"/>
    <static type="bound" position="-26.8 0 14.8" rotation="0 45 0" size="11 8 0.6"/>
    <static type="bound" position="-23.8 0 8" rotation="0 96 0" size="8 8 0.6"/>
    <static type="bound" position="-23.6 0 2.4" rotation="0 69 0" size="5 8 0.6"/>
    <static type="bound" position="-21.6 0 -0.8" rotation="0 48 0" size="5 8 0.6"/>
    <static type="bound" position="-20.2 0 -5.8" rotation="0 90 0" size="8 8 0.6"/>
    <static type="bound" position="-22.4 0 -10.4" rotation="0 155 0" size="6 8 0.6"/>
    <static type="bound" position="-30.6 0 -9.8" rotation="0 -164 0" size="14 8 0.6"/>
    <static type="bound" position="-38.4 0 -5.8" rotation="0 -129 0" size="7 8 0.6"/>
    <static type="bound" position="-41.6 0 -3.2" rotation="0 -153 0" size="4 8 0.6"/>
    <static type="bound" position="-44.8 0 -2.2" rotation="0 -173 0" size="5 8 0.6"/>
    <static type="bound" position="-48.6 0 -2.4" rotation="0 165 0" size="5 8 0.6"/>
    <static type="bound" position="-52.4 0 -4.6" rotation="0 139 0" size="6 8 0.6"/>
    <static type="bound" position="-54.8 0 -7.6" rotation="0 117 0" size="4 8 0.6"/>
    <static type="bound" position="-55.8 0 -10.8" rotation="0 97 0" size="5 8 0.6"/>
    <static type="bound" position="-55.2 0 -15" rotation="0 72 0" size="6 8 0.6"/>
    <static type="bound" position="-56.8 0 -21" rotation="0 122 0" size="10 8 0.6"/>
    <static type="bound" position="-59.8 0 -26.8" rotation="0 104 0" size="5 8 0.6"/>
    <static type="bound" position="-61.4 0 -30" rotation="0 132 0" size="4 8 0.6"/>
    <static type="bound" position="-62.8 0 -32.8" rotation="0 99 0" size="4 8 0.6"/>
    <static type="bound" position="12 0 -4.4" rotation="0 -90 0" size="2 8 0.6"/>
    <static type="bound" position="16.4 0 -3.8" size="10 8 0.6"/>
    <static type="bound" position="20.8 0 -5.2" rotation="0 95 0" size="4 8 0.6"/>
    <static type="bound" position="18.8 0 -7.8" rotation="0 149 0" size="5 8 0.6"/>
    <static type="bound" position="14.6 0 -8.2" rotation="0 -162 0" size="6 8 0.6"/>
    <static type="bound" position="12.2 0 -6.2" rotation="0 -96 0" size="4 8 0.6"/>
  </group>

  <!-- Nothing collides with these. -->
  <group id="escape-litter">
    <group type="spill" position="-61.8 0 -35" rotation="0 80 0"/>
    <group type="spill" position="-57.2 0 -41.2" rotation="0 -110 0"/>
    <group type="spill" position="-54.6 0 -48.6" rotation="0 54 0"/>
    <group type="spill" position="-47.6 0 -52.2" rotation="0 21 0"/>
    <group type="spill" position="-40 0 -54.2" rotation="0 -147 0"/>
    <group type="spill" position="-32.4 0 -55.4" rotation="0 -17 0"/>
    <group type="spill" position="-26.8 0 -50.2" rotation="0 -38 0"/>
    <group type="spill-weeds" position="-19 0 -50" rotation="0 35 0"/>
    <group type="spill-weeds" position="-13.4 0 -55.4" rotation="0 44 0"/>
    <group type="spill" position="-6 0 -58.2" rotation="0 -171 0"/>
    <static type="weeds" position="1.6 0 -59.8" rotation="0 -180 0"/>
    <static type="weeds" position="9.6 0 -59.8" rotation="0 -180 0"/>
    <static type="weeds" position="17.6 0 -59.8"/>
    <static type="weeds" position="25.6 0 -59.8" rotation="0 -180 0"/>
    <static type="weeds" position="33.6 0 -59.8" rotation="0 -180 0"/>
    <group type="spill" position="45 0 -60.6" rotation="0 -67 0"/>
    <static type="weeds" position="52.6 0 -59.8" rotation="0 -17 0"/>
    <static type="weeds" position="53.8 0 -51.8" rotation="0 90 0"/>
    <static type="weeds" position="53.8 0 -43.8" rotation="0 90 0"/>
    <static type="weeds" position="53.8 0 -35.8" rotation="0 90 0"/>
    <group type="spill-weeds" position="48.4 0 -30.2"/>
    <group type="spill" position="40.4 0 -30.2"/>
    <group type="spill" position="32.4 0 -30.2" rotation="0 -180 0"/>
    <group type="spill-weeds" position="24.4 0 -30.2" rotation="0 -180 0"/>
    <group type="spill" position="16.4 0 -30.2" rotation="0 -180 0"/>
    <group type="spill-weeds" position="8.4 0 -30.2"/>
    <group type="spill" position="0.4 0 -30.2" rotation="0 -180 0"/>
    <group type="spill-weeds" position="-7.2 0 -33" rotation="0 172 0"/>
    <group type="spill-weeds" position="-15 0 -34.2" rotation="0 168 0"/>
    <group type="spill" position="-21.4 0 -38.4" rotation="0 132 0"/>
    <group type="spill-weeds" position="-28.6 0 -41" rotation="0 -166 0"/>
    <group type="spill" position="-35.8 0 -38.2" rotation="0 173 0"/>
    <group type="spill" position="-42.4 0 -42.4" rotation="0 121 0"/>
    <group type="spill" position="-50.8 0 -36.6" rotation="0 -71 0"/>
    <group type="spill-weeds" position="-52.8 0 -29.2" rotation="0 -107 0"/>
    <group type="spill-weeds" position="-49.2 0 -22.4" rotation="0 121 0"/>
    <group type="spill-weeds" position="-42 0 -19.8" rotation="0 -27 0"/>
    <group type="spill" position="-35.4 0 -16" rotation="0 16 0"/>
    <group type="spill" position="-27.6 0 -18.2" rotation="0 -164 0"/>
    <group type="spill" position="-20 0 -17.6" rotation="0 -27 0"/>
    <group type="spill-weeds" position="-13.2 0 -13.6" rotation="0 -62 0"/>
    <group type="spill" position="-13 0 -5.8" rotation="0 -81 0"/>
    <group type="spill" position="-5.8 0 -2.4" rotation="0 146 0"/>
    <group type="spill-weeds" position="1.8 0 -2" rotation="0 -161 0"/>
    <group type="spill" position="6.4 0 -8.4" rotation="0 -95 0"/>
    <group type="spill" position="12.2 0 -13.8" rotation="0 19 0"/>
    <group type="spill-weeds" position="20.2 0 -14" rotation="0 152 0"/>
    <group type="spill" position="26.4 0 -9.4" rotation="0 -70 0"/>
    <group type="spill-weeds" position="29 0 -2" rotation="0 -31 0"/>
    <group type="spill" position="34.4 0 4" rotation="0 -50 0"/>
    <group type="spill" position="36 0 11.6" rotation="0 -102 0"/>
    <group type="spill-weeds" position="41.6 0 17.2"/>
    <group type="spill" position="49.6 0 17.2"/>
    <static type="weeds" position="53.8 0 24" rotation="0 90 0"/>
    <static type="weeds" position="53.8 0 32" rotation="0 -90 0"/>
    <group type="spill-weeds" position="48.4 0 37.8" rotation="0 -180 0"/>
    <group type="spill-weeds" position="40.4 0 37.8" rotation="0 -180 0"/>
    <group type="spill-weeds" position="35.8 0 44.4" rotation="0 -91 0"/>
    <group type="spill" position="34.2 0 51.8" rotation="0 -131 0"/>
    <group type="spill" position="29 0 57.8" rotation="0 -131 0"/>
    <group type="spill" position="22 0 60.8" rotation="0 10 0"/>
    <group type="spill" position="14 0 62" rotation="0 -3 0"/>
    <group type="spill-weeds" position="6.6 0 59.6" rotation="0 158 0"/>
    <group type="spill-weeds" position="-1.2 0 61.6" rotation="0 10 0"/>
    <group type="spill" position="-8.8 0 59.8" rotation="0 143 0"/>
    <group type="spill-weeds" position="-16.4 0 58" rotation="0 10 0"/>
    <group type="spill" position="-24.4 0 59.2" rotation="0 -177 0"/>
    <group type="spill" position="-29.8 0 54" rotation="0 115 0"/>
    <group type="spill" position="-34.8 0 47.8" rotation="0 -21 0"/>
    <group type="spill" position="-41.8 0 51.6" rotation="0 -114 0"/>
    <group type="spill" position="-44.2 0 58.8" rotation="0 46 0"/>
    <group type="spill-weeds" position="-51.4 0 61" rotation="0 -10 0"/>
    <group type="spill-weeds" position="-57.6 0 56" rotation="0 112 0"/>
    <group type="spill-weeds" position="-56.8 0 48.4" rotation="0 -124 0"/>
    <group type="spill" position="-50 0 44.8" rotation="0 -178 0"/>
    <group type="spill" position="-42.6 0 42.8" rotation="0 -134 0"/>
    <group type="spill" position="-35.4 0 40.2" rotation="0 -17 0"/>
    <group type="spill-weeds" position="-28 0 43.2" rotation="0 -39 0"/>
    <group type="spill-weeds" position="-21.6 0 52" rotation="0 4 0"/>
    <group type="spill-weeds" position="-13.8 0 50.8" rotation="0 -160 0"/>
    <group type="spill" position="-9 0 44.4" rotation="0 39 0"/>
    <group type="spill-weeds" position="-1.6 0 42.2" rotation="0 170 0"/>
    <group type="spill-weeds" position="5 0 46.4" rotation="0 128 0"/>
    <group type="spill-weeds" position="10 0 52.2" rotation="0 -22 0"/>
    <group type="spill" position="17.6 0 53.2" rotation="0 -171 0"/>
    <group type="spill-weeds" position="25 0 50" rotation="0 -131 0"/>
    <group type="spill-weeds" position="28 0 42.6" rotation="0 -90 0"/>
    <group type="spill-weeds" position="21.8 0 37.8" rotation="0 -180 0"/>
    <group type="spill-weeds" position="13.8 0 37.8" rotation="0 -180 0"/>
    <static type="weeds" position="10.2 0 30.8" rotation="0 90 0"/>
    <static type="weeds" position="10.2 0 22.8" rotation="0 90 0"/>
    <group type="spill-weeds" position="15.8 0 17.2"/>
    <group type="spill" position="23.8 0 17.2" rotation="0 -180 0"/>
    <group type="spill" position="26.8 0 6" rotation="0 131 0"/>
    <group type="spill-weeds" position="19.2 0 4.4" rotation="0 -180 0"/>
    <group type="spill-weeds" position="11.2 0 4.4" rotation="0 -180 0"/>
    <group type="spill" position="1.4 0 5.6" rotation="0 -158 0"/>
    <group type="spill" position="-2.2 0 12.6" rotation="0 61 0"/>
    <group type="spill" position="-8 0 17.6" rotation="0 -159 0"/>
    <group type="spill-weeds" position="-16 0 17.6" rotation="0 161 0"/>
    <group type="spill-weeds" position="-23.6 0 20" rotation="0 46 0"/>
    <group type="spill" position="-29.6 0 24.4" rotation="0 -178 0"/>
    <group type="spill" position="-37.6 0 23.6" rotation="0 -5 0"/>
    <group type="spill-weeds" position="-45.2 0 25.8" rotation="0 -161 0"/>
    <group type="spill-weeds" position="-53.2 0 24.2" rotation="0 142 0"/>
    <group type="spill" position="-56 0 16.8" rotation="0 -99 0"/>
    <group type="spill-weeds" position="-51.6 0 10.6" rotation="0 -157 0"/>
    <group type="spill-weeds" position="-44 0 11" rotation="0 -27 0"/>
    <group type="spill-weeds" position="-22.4 0 12" rotation="0 -107 0"/>
    <group type="spill" position="-22.8 0 4.4" rotation="0 73 0"/>
    <group type="spill-weeds" position="-38 0 -8.8" rotation="0 -140 0"/>
    <group type="spill" position="-43.6 0 -3.6" rotation="0 -164 0"/>
    <group type="spill-weeds" position="-51.2 0 -5" rotation="0 -35 0"/>
    <group type="spill" position="-54.8 0 -11.8" rotation="0 -88 0"/>
    <group type="spill" position="14.4 0 -2.4"/>
    <static type="litter-rubbish" position="43.6 0 -69.2" rotation="0 90 0"/>
    <static type="weeds" position="43.2 0 -60.6" rotation="0 -80 0"/>
    <static type="weeds" position="3.8 0 -58.6" rotation="0 -50 0"/>
    <static type="litter-metal" position="21.6 0 -58" rotation="0 -140 0"/>
    <static type="litter-rubble" position="13.8 0 -57.6" rotation="0 -100 0"/>
    <static type="weeds" position="-1.8 0 -56.8" rotation="0 50 0"/>
    <static type="litter-rubbish" position="48 0 -55.6" rotation="0 160 0"/>
    <static type="litter-rubble" position="8.8 0 -55.6" rotation="0 -170 0"/>
    <static type="litter-rubble" position="41.6 0 -55" rotation="0 10 0"/>
    <static type="weeds" position="-34.4 0 -54.6" rotation="0 160 0"/>
    <static type="litter-sheets" position="29.2 0 -54.4" rotation="0 40 0"/>
    <static type="litter-sheets" position="-5.8 0 -52.8" rotation="0 -130 0"/>
    <static type="litter-sheets" position="22.2 0 -51.6" rotation="0 40 0"/>
    <static type="litter-sheets" position="12.4 0 -51.2" rotation="0 -10 0"/>
    <static type="litter-metal" position="1.8 0 -50.6" rotation="0 -70 0"/>
    <static type="litter-metal" position="44.2 0 -50" rotation="0 140 0"/>
    <static type="litter-sheets" position="-34.4 0 -49.2" rotation="0 -30 0"/>
    <static type="litter-rubbish" position="33.2 0 -49" rotation="0 -150 0"/>
    <static type="litter-metal" position="-42 0 -49" rotation="0 -90 0"/>
    <static type="litter-sheets" position="51.2 0 -48.2" rotation="0 50 0"/>
    <static type="litter-rubble" position="27.4 0 -47.6" rotation="0 140 0"/>
    <static type="litter-sheets" position="-7 0 -46.6" rotation="0 160 0"/>
    <static type="weeds" position="-49.6 0 -46.6" rotation="0 -110 0"/>
    <static type="weeds" position="12.2 0 -45" rotation="0 20 0"/>
    <static type="litter-metal" position="3.4 0 -44.4" rotation="0 -150 0"/>
    <static type="litter-metal" position="-17.4 0 -44.2" rotation="0 -70 0"/>
    <static type="weeds" position="-2 0 -44" rotation="0 140 0"/>
    <static type="litter-sheets" position="-55.2 0 -43.8" rotation="0 20 0"/>
    <static type="litter-metal" position="42 0 -43.4" rotation="0 -150 0"/>
    <static type="litter-metal" position="33.6 0 -43.2" rotation="0 -120 0"/>
    <static type="litter-metal" position="47.8 0 -43" rotation="0 140 0"/>
    <static type="litter-metal" position="-30.2 0 -43" rotation="0 -20 0"/>
    <static type="litter-rubble" position="-23.6 0 -42.8" rotation="0 160 0"/>
    <static type="litter-metal" position="-11.4 0 -42" rotation="0 160 0"/>
    <static type="weeds" position="-35.2 0 -41" rotation="0 150 0"/>
    <static type="litter-metal" position="52.6 0 -40.8" rotation="0 -160 0"/>
    <static type="litter-metal" position="25.8 0 -40.6" rotation="0 -80 0"/>
    <static type="litter-metal" position="10 0 -38.6" rotation="0 100 0"/>
    <static type="litter-rubble" position="38.4 0 -38.4" rotation="0 130 0"/>
    <static type="litter-metal" position="31 0 -38.4" rotation="0 130 0"/>
    <static type="litter-sheets" position="17.4 0 -38" rotation="0 -50 0"/>
    <static type="litter-rubble" position="-54.6 0 -38" rotation="0 160 0"/>
    <static type="litter-sheets" position="4.8 0 -37" rotation="0 -110 0"/>
    <static type="litter-sheets" position="-15.6 0 -37" rotation="0 130 0"/>
    <static type="weeds" position="-60 0 -36.4" rotation="0 160 0"/>
    <static type="litter-rubbish" position="24 0 -35.4" rotation="0 70 0"/>
    <static type="litter-sheets" position="-2.2 0 -34" rotation="0 -40 0"/>
    <static type="litter-sheets" position="46.6 0 -32.8"/>
    <static type="litter-rubble" position="38.6 0 -32" rotation="0 60 0"/>
    <static type="litter-metal" position="11.4 0 -31.8" rotation="0 20 0"/>
    <static type="weeds" position="17.4 0 -31.8" rotation="0 -150 0"/>
    <static type="litter-metal" position="5.2 0 -31.6" rotation="0 150 0"/>
    <static type="litter-sheets" position="30.2 0 -31.6" rotation="0 20 0"/>
    <static type="litter-rubble" position="-53.4 0 -24.6" rotation="0 -120 0"/>
    <static type="litter-rubbish" position="-49 0 -19" rotation="0 130 0"/>
    <static type="litter-rubble" position="-35.8 0 -14.8" rotation="0 140 0"/>
    <static type="litter-metal" position="-27.8 0 -14.2" rotation="0 170 0"/>
    <static type="litter-metal" position="-18.6 0 -13.8"/>
    <static type="weeds" position="15.6 0 -13.6" rotation="0 -30 0"/>
    <static type="litter-rubbish" position="-50.8 0 -12.8" rotation="0 -80 0"/>
    <static type="weeds" position="-44.8 0 -12.8" rotation="0 120 0"/>
    <static type="litter-sheets" position="-39.6 0 -8.4" rotation="0 130 0"/>
    <static type="litter-rubble" position="-14 0 -6" rotation="0 -130 0"/>
    <static type="litter-metal" position="-49.2 0 -5.4" rotation="0 -80 0"/>
    <static type="litter-rubble" position="-9.6 0 -2" rotation="0 100 0"/>
    <static type="weeds" position="5 0 -0.2" rotation="0 -10 0"/>
    <static type="litter-rubble" position="17.2 0 0.4" rotation="0 -60 0"/>
    <static type="litter-sheets" position="23.2 0 1.2"/>
    <static type="litter-metal" position="-4.8 0 1.6" rotation="0 -180 0"/>
    <static type="litter-sheets" position="-14 0 1.8" rotation="0 150 0"/>
    <static type="litter-sheets" position="12 0 2.4" rotation="0 60 0"/>
    <static type="litter-rubbish" position="31.6 0 4.6" rotation="0 170 0"/>
    <static type="litter-rubbish" position="-20.4 0 5.4" rotation="0 50 0"/>
    <static type="litter-metal" position="-2.6 0 8.2" rotation="0 70 0"/>
    <static type="litter-sheets" position="-43.8 0 13.4" rotation="0 140 0"/>
    <static type="litter-sheets" position="29.6 0 13.6" rotation="0 130 0"/>
    <static type="litter-metal" position="-49.6 0 13.8" rotation="0 20 0"/>
    <static type="litter-metal" position="-7 0 14.4" rotation="0 -50 0"/>
    <static type="litter-sheets" position="-19.8 0 14.6" rotation="0 -70 0"/>
    <static type="litter-sheets" position="-24.8 0 16.8" rotation="0 -30 0"/>
    <static type="weeds" position="-14.4 0 17" rotation="0 -70 0"/>
    <static type="litter-metal" position="-54.2 0 18.2" rotation="0 130 0"/>
    <static type="litter-metal" position="26.8 0 18.6" rotation="0 110 0"/>
    <static type="litter-rubble" position="11.6 0 18.6" rotation="0 -120 0"/>
    <static type="litter-sheets" position="43.4 0 18.8" rotation="0 -170 0"/>
    <static type="litter-sheets" position="20.2 0 19.2" rotation="0 60 0"/>
    <static type="litter-sheets" position="-40.6 0 20.4" rotation="0 140 0"/>
    <static type="litter-sheets" position="-30 0 21.2" rotation="0 20 0"/>
    <static type="litter-rubbish" position="51 0 22" rotation="0 160 0"/>
    <static type="weeds" position="-46.8 0 24.4" rotation="0 100 0"/>
    <static type="litter-metal" position="25.8 0 24.8" rotation="0 -180 0"/>
    <static type="litter-metal" position="33.2 0 25" rotation="0 -150 0"/>
    <static type="litter-rubble" position="20 0 25.2" rotation="0 -50 0"/>
    <static type="litter-metal" position="39 0 27" rotation="0 160 0"/>
    <static type="litter-sheets" position="13 0 27.4" rotation="0 140 0"/>
    <static type="litter-rubbish" position="51 0 30.2" rotation="0 -50 0"/>
    <static type="litter-metal" position="32 0 30.6" rotation="0 90 0"/>
    <static type="litter-rubbish" position="44.6 0 34.8" rotation="0 110 0"/>
    <static type="litter-metal" position="35.6 0 35.4" rotation="0 -70 0"/>
    <static type="weeds" position="29.4 0 36.4" rotation="0 140 0"/>
    <static type="litter-metal" position="-35.4 0 41.8" rotation="0 170 0"/>
    <static type="litter-rubble" position="31.6 0 43.6" rotation="0 -160 0"/>
    <static type="weeds" position="-41.4 0 44"/>
    <static type="litter-rubbish" position="0.4 0 45.6" rotation="0 -140 0"/>
    <static type="litter-rubbish" position="-28.6 0 47.2" rotation="0 -140 0"/>
    <static type="litter-metal" position="34 0 48.8" rotation="0 -30 0"/>
    <static type="litter-rubble" position="29.4 0 52.2" rotation="0 -180 0"/>
    <static type="litter-sheets" position="5.4 0 52.6" rotation="0 140 0"/>
    <static type="litter-rubbish" position="-13.8 0 52.6" rotation="0 -150 0"/>
    <static type="weeds" position="23.4 0 53.2" rotation="0 150 0"/>
    <static type="litter-metal" position="-48.2 0 53.4" rotation="0 160 0"/>
    <static type="litter-metal" position="-26.6 0 53.6" rotation="0 130 0"/>
    <static type="litter-sheets" position="-1.4 0 53.8" rotation="0 70 0"/>
    <static type="litter-sheets" position="-19.6 0 56.8" rotation="0 60 0"/>
    <static type="litter-metal" position="7.4 0 57.6" rotation="0 100 0"/>
    <static type="litter-metal" position="17.2 0 57.8" rotation="0 -20 0"/>
    <static type="litter-rubble" position="-6 0 59" rotation="0 -80 0"/>
    <static type="litter-metal" position="-0.2 0 60" rotation="0 -40 0"/>
  </group>
</types>
