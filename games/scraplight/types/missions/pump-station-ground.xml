<?xml version="1.0" encoding="UTF-8"?>
<!-- Mission 3's bounds, and what lies on its ground. -->
<types version="1">
  <!-- Walls and fences, and the unseen bounds that close every crack. -->
  <group id="station-bounds">
    <static type="bound" position="-35.6 0 35.2" rotation="0 1 0" size="53.6 8 0.6"/>
    <static type="bound" position="-9.2 0 25.6" rotation="0 90 0" size="19.6 8 0.6"/>
    <static type="fence" position="-9.2 0 33.4" rotation="0 -87 0"/>
    <static type="fence" position="-9.2 0 30.2" rotation="0 -87 0"/>
    <static type="fence" position="-9.2 0 27" rotation="0 91 0"/>
    <static type="fence" position="-9.2 0 24" rotation="0 89 0"/>
    <static type="fence" position="-9.2 0 20.8" rotation="0 -92 0"/>
    <static type="fence" position="-9.2 0 17.6" rotation="0 -88 0"/>
    <static type="bound" position="-11.2 0 13.6" rotation="0 129 0" size="7 8 0.6"/>
    <static type="fence" position="-10.2 0 15" rotation="0 130 0"/>
    <static type="fence" position="-12.2 0 12.4" rotation="0 -49 0"/>
    <static type="bound" position="-14.2 0 10.8" rotation="0 153 0" size="2.8 8 0.6"/>
    <static type="fence" position="-14.2 0 10.8" rotation="0 -24 0"/>
    <static type="bound" position="-30.4 0 10.4" rotation="0 -180 0" size="31.6 8 0.6"/>
    <static type="wall" position="-17 0 10.4" rotation="0 177 0"/>
    <static type="wall" position="-20.8 0 10.4" rotation="0 -179 0"/>
    <static type="slab-wall" position="-24.6 0 10.4" rotation="0 177 0"/>
    <static type="slab-wall" position="-28.6 0 10.4" rotation="0 3 0"/>
    <static type="slab-wall" position="-32.4 0 10.4" rotation="0 -1 0"/>
    <static type="wall" position="-36.4 0 10.4" rotation="0 1 0"/>
    <static type="wall" position="-40.2 0 10.4"/>
    <static type="slab-wall" position="-44 0 10.4"/>
    <static type="bound" position="-46.4 0 0" rotation="0 90 0" size="20.6 8 0.6"/>
    <static type="wall" position="-46.4 0 8" rotation="0 -92 0"/>
    <static type="slab-wall" position="-46.4 0 4" rotation="0 -89 0"/>
    <static type="slab-wall" position="-46.4 0 0" rotation="0 -87 0"/>
    <static type="wall" position="-46.4 0 -4" rotation="0 -89 0"/>
    <static type="slab-wall" position="-46.4 0 -8" rotation="0 93 0"/>
    <static type="bound" position="-45.6 0 -13.6" rotation="0 79 0" size="7.8 8 0.6"/>
    <static type="bound" position="-47 0 -18.8" rotation="0 138 0" size="6.6 8 0.6"/>
    <static type="bound" position="-48.8 0 -26" rotation="0 84 0" size="10.6 8 0.6"/>
    <static type="bound" position="-40.4 0 -31.2" size="15.6 8 0.6"/>
    <static type="bound" position="-32.8 0 -26" rotation="0 -90 0" size="10.6 8 0.6"/>
    <static type="bound" position="-35.4 0 -18.8" rotation="0 -141 0" size="7 8 0.6"/>
    <static type="bound" position="-37.2 0 -13.8" rotation="0 -81 0" size="7.2 8 0.6"/>
    <static type="bound" position="-25.6 0 -10.8" size="23.6 8 0.6"/>
    <static type="wall" position="-35 0 -10.8" rotation="0 179 0"/>
    <static type="wall" position="-31.2 0 -10.8" rotation="0 177 0"/>
    <static type="wall" position="-27.4 0 -10.8" rotation="0 -177 0"/>
    <static type="wall" position="-23.6 0 -10.8" rotation="0 -1 0"/>
    <static type="wall" position="-19.8 0 -10.8" rotation="0 -178 0"/>
    <static type="wall" position="-16 0 -10.8" rotation="0 177 0"/>
    <static type="bound" position="-11.2 0 -12" rotation="0 23 0" size="7.2 8 0.6"/>
    <static type="fence" position="-12.6 0 -11.4" rotation="0 -157 0"/>
    <static type="fence" position="-9.6 0 -12.6" rotation="0 -157 0"/>
    <static type="bound" position="-11.2 0 -17.4" rotation="0 124 0" size="11.4 8 0.6"/>
    <static type="bound" position="-14.8 0 -31" rotation="0 93 0" size="18.6 8 0.6"/>
    <static type="bound" position="-12.2 0 -44.2" rotation="0 53 0" size="10.6 8 0.6"/>
    <static type="bound" position="0 0 -48.4" size="18.6 8 0.6"/>
    <static type="bound" position="12.2 0 -44.6" rotation="0 -49 0" size="9.8 8 0.6"/>
    <static type="bound" position="16.2 0 -38.6" rotation="0 -68 0" size="6 8 0.6"/>
    <static type="bound" position="24.6 0 -33.2" rotation="0 -22 0" size="16.8 8 0.6"/>
    <static type="bound" position="37.8 0 -23.2" rotation="0 -52 0" size="18.4 8 0.6"/>
    <static type="bound" position="43.2 0 -13" rotation="0 -90 0" size="6.6 8 0.6"/>
    <static type="bound" position="47 0 -9.8" rotation="0 -7 0" size="8.6 8 0.6"/>
    <static type="bound" position="53.2 0 -7.2" rotation="0 -45 0" size="6.2 8 0.6"/>
    <static type="wall" position="53.2 0 -7.2" rotation="0 -47 0"/>
    <static type="bound" position="55.2 0 0.4" rotation="0 -90 0" size="11.6 8 0.6"/>
    <static type="slab-wall" position="55.2 0 -3.2" rotation="0 -89 0"/>
    <static type="slab-wall" position="55.2 0 0.4" rotation="0 -87 0"/>
    <static type="slab-wall" position="55.2 0 4.2" rotation="0 92 0"/>
    <static type="bound" position="52.6 0 8.2" rotation="0 -141 0" size="7 8 0.6"/>
    <static type="wall" position="54 0 7.2" rotation="0 37 0"/>
    <static type="wall" position="51.4 0 9.2" rotation="0 42 0"/>
    <static type="bound" position="44.4 0 10" rotation="0 178 0" size="11.6 8 0.6"/>
    <static type="bound" position="37.2 0 7.4" rotation="0 122 0" size="6.2 8 0.6"/>
    <static type="bound" position="26 0 5.2" rotation="0 -180 0" size="20.6 8 0.6"/>
    <static type="bound" position="15.2 0 7.6" rotation="0 -111 0" size="6.2 8 0.6"/>
    <static type="fence" position="15.8 0 6.2" rotation="0 70 0"/>
    <static type="fence" position="14.8 0 8.8" rotation="0 -111 0"/>
    <static type="bound" position="11.8 0 13.2" rotation="0 -130 0" size="8.4 8 0.6"/>
    <static type="fence" position="13.4 0 11.2" rotation="0 -127 0"/>
    <static type="fence" position="11.8 0 13.2" rotation="0 -130 0"/>
    <static type="fence" position="10 0 15.2" rotation="0 -128 0"/>
    <static type="bound" position="9.2 0 34" rotation="0 -90 0" size="36.6 8 0.6"/>
    <static type="fence" position="9.2 0 17.6" rotation="0 -92 0"/>
    <static type="fence" position="9.2 0 20.4" rotation="0 -92 0"/>
    <static type="fence" position="9.2 0 23.6" rotation="0 -92 0"/>
    <static type="fence" position="9.2 0 26.4" rotation="0 -91 0"/>
    <static type="fence" position="9.2 0 29.6" rotation="0 -91 0"/>
    <static type="fence" position="9.2 0 32.4" rotation="0 -88 0"/>
    <static type="fence" position="9.2 0 35.6" rotation="0 -93 0"/>
    <static type="fence" position="9.2 0 38.4" rotation="0 87 0"/>
    <static type="fence" position="9.2 0 41.6" rotation="0 87 0"/>
    <static type="fence" position="9.2 0 44.4" rotation="0 90 0"/>
    <static type="fence" position="9.2 0 47.6" rotation="0 -92 0"/>
    <static type="fence" position="9.2 0 50.4" rotation="0 90 0"/>
    <static type="bound" position="6.2 0 54.8" rotation="0 -140 0" size="8.4 8 0.6"/>
    <static type="fence" position="8.2 0 53" rotation="0 37 0"/>
    <static type="fence" position="6.2 0 54.8" rotation="0 -138 0"/>
    <static type="fence" position="4.2 0 56.4" rotation="0 41 0"/>
    <static type="bound" position="-29.6 0 57.2" rotation="0 -180 0" size="65.6 8 0.6"/>
    <static type="fence" position="1.6 0 57.2" rotation="0 -179 0"/>
    <static type="fence" position="-1.4 0 57.2" rotation="0 2 0"/>
    <static type="fence" position="-4.4 0 57.2" rotation="0 -1 0"/>
    <static type="fence" position="-7.4 0 57.2" rotation="0 -3 0"/>
    <static type="fence" position="-10.2 0 57.2" rotation="0 2 0"/>
    <static type="fence" position="-13.2 0 57.2" rotation="0 -178 0"/>
    <static type="fence" position="-16.2 0 57.2" rotation="0 -3 0"/>
    <static type="fence" position="-19.2 0 57.2" rotation="0 -178 0"/>
    <static type="fence" position="-22.2 0 57.2" rotation="0 178 0"/>
    <static type="fence" position="-25 0 57.2" rotation="0 -3 0"/>
    <static type="fence" position="-28 0 57.2" rotation="0 179 0"/>
    <static type="fence" position="-31 0 57.2" rotation="0 1 0"/>
    <static type="fence" position="-34 0 57.2" rotation="0 -180 0"/>
    <static type="fence" position="-36.8 0 57.2" rotation="0 -178 0"/>
    <static type="fence" position="-39.8 0 57.2" rotation="0 -177 0"/>
    <static type="fence" position="-42.8 0 57.2" rotation="0 -1 0"/>
    <static type="fence" position="-45.8 0 57.2"/>
    <static type="fence" position="-48.8 0 57.2" rotation="0 177 0"/>
    <static type="fence" position="-51.6 0 57.2" rotation="0 -2 0"/>
    <static type="fence" position="-54.6 0 57.2" rotation="0 -1 0"/>
    <static type="fence" position="-57.6 0 57.2" rotation="0 1 0"/>
    <static type="fence" position="-60.6 0 57.2" rotation="0 179 0"/>
    <static type="bound" position="-62.4 0 46.4" rotation="0 90 0" size="21.6 8 0.6"/>
    <static type="bound" position="11.6 0 -12.2" rotation="0 -39 0" size="7 8 0.6"/>
    <static type="fence" position="10.4 0 -13.2" rotation="0 -38 0"/>
    <static type="fence" position="13 0 -11.2" rotation="0 140 0"/>
    <static type="bound" position="15.2 0 -7.6" rotation="0 -69 0" size="6.2 8 0.6"/>
    <static type="fence" position="14.8 0 -8.8" rotation="0 -66 0"/>
    <static type="fence" position="15.8 0 -6.2" rotation="0 114 0"/>
    <static type="bound" position="26.4 0 -5.2" size="21.6 8 0.6"/>
    <static type="bound" position="36.8 0 -8.8" rotation="0 90 0" size="8.8 8 0.6"/>
    <static type="bound" position="32.2 0 -18.4" rotation="0 129 0" size="14.8 8 0.6"/>
    <static type="bound" position="21.4 0 -26.2" rotation="0 159 0" size="14.6 8 0.6"/>
    <static type="bound" position="14.2 0 -25" rotation="0 -104 0" size="8.8 8 0.6"/>
    <static type="bound" position="11.2 0 -17.4" rotation="0 -120 0" size="8.6 8 0.6"/>
  </group>

  <!-- Spills, weeds and water. -->
  <group id="station-litter">
    <group type="spill" position="-58.2 0 36.6" rotation="0 4 0"/>
    <group type="spill-weeds" position="-50.6 0 36.4" rotation="0 -179 0"/>
    <group type="spill" position="-43 0 36.2" rotation="0 -178 0"/>
    <group type="spill-weeds" position="-35.4 0 36" rotation="0 -178 0"/>
    <group type="spill-weeds" position="-28 0 36" rotation="0 -180 0"/>
    <group type="spill" position="-20.4 0 35.8" rotation="0 178 0"/>
    <group type="spill-weeds" position="-12.8 0 35.6" rotation="0 -180 0"/>
    <static type="weeds" position="-8.6 0 30.2" rotation="0 -87 0"/>
    <static type="weeds" position="-8.6 0 20.8" rotation="0 -92 0"/>
    <static type="weeds" position="-9.6 0 14.6" rotation="0 130 0"/>
    <static type="weeds" position="-20.8 0 9.6" rotation="0 -179 0"/>
    <static type="weeds" position="-28.6 0 9.6" rotation="0 3 0"/>
    <static type="weeds" position="-32.4 0 9.6" rotation="0 -1 0"/>
    <static type="weeds" position="-45.6 0 8" rotation="0 -92 0"/>
    <static type="weeds" position="-45.6 0 4" rotation="0 -89 0"/>
    <group type="spill" position="-44.8 0 -13.4" rotation="0 82 0"/>
    <group type="spill-weeds" position="-46.4 0 -19.4" rotation="0 138 0"/>
    <group type="spill" position="-48 0 -26" rotation="0 85 0"/>
    <group type="spill-weeds" position="-44.2 0 -30.4" rotation="0 178 0"/>
    <group type="spill-weeds" position="-36.8 0 -30.4" rotation="0 3 0"/>
    <group type="spill" position="-33.6 0 -26" rotation="0 -87 0"/>
    <group type="spill" position="-35.8 0 -19.4" rotation="0 -138 0"/>
    <group type="spill-weeds" position="-38 0 -13.6" rotation="0 98 0"/>
    <static type="weeds" position="-9.4 0 -12" rotation="0 -157 0"/>
    <group type="spill" position="-10.6 0 -17.8" rotation="0 125 0"/>
    <group type="spill-weeds" position="-13.6 0 -26.6" rotation="0 -89 0"/>
    <group type="spill-weeds" position="-14.2 0 -35.6" rotation="0 93 0"/>
    <group type="spill" position="-11.6 0 -43.6" rotation="0 55 0"/>
    <group type="spill" position="-4.4 0 -47.4"/>
    <group type="spill-weeds" position="4.4 0 -47.4" rotation="0 178 0"/>
    <group type="spill" position="11.6 0 -44.2" rotation="0 132 0"/>
    <group type="spill" position="15.4 0 -38.2" rotation="0 -71 0"/>
    <group type="spill" position="20.6 0 -34" rotation="0 161 0"/>
    <group type="spill-weeds" position="28 0 -31" rotation="0 -20 0"/>
    <group type="spill-weeds" position="34.2 0 -26.2" rotation="0 127 0"/>
    <group type="spill-weeds" position="39.8 0 -19.2" rotation="0 -52 0"/>
    <group type="spill" position="42.4 0 -13" rotation="0 -90 0"/>
    <group type="spill-weeds" position="47 0 -9" rotation="0 175 0"/>
    <static type="weeds" position="54.6 0 -3.2" rotation="0 -89 0"/>
    <static type="weeds" position="53.6 0 6.6" rotation="0 37 0"/>
    <static type="weeds" position="51 0 8.6" rotation="0 42 0"/>
    <group type="spill" position="44.6 0 9.2" rotation="0 -4 0"/>
    <group type="spill" position="38 0 6.8" rotation="0 -56 0"/>
    <static type="weeds" position="8.6 0 26.4" rotation="0 -91 0"/>
    <static type="weeds" position="8.6 0 29.6" rotation="0 -91 0"/>
    <static type="weeds" position="8.6 0 35.6" rotation="0 -93 0"/>
    <static type="weeds" position="8.6 0 38.4" rotation="0 87 0"/>
    <static type="weeds" position="8.6 0 41.6" rotation="0 87 0"/>
    <static type="weeds" position="8.6 0 44.4" rotation="0 90 0"/>
    <static type="weeds" position="8.6 0 50.4" rotation="0 90 0"/>
    <static type="weeds" position="-22.2 0 56.6" rotation="0 178 0"/>
    <static type="weeds" position="-25 0 56.6" rotation="0 -3 0"/>
    <static type="weeds" position="-31 0 56.6" rotation="0 1 0"/>
    <static type="weeds" position="-36.8 0 56.6" rotation="0 -178 0"/>
    <static type="weeds" position="-42.8 0 56.6" rotation="0 -1 0"/>
    <static type="weeds" position="-45.8 0 56.6"/>
    <group type="spill" position="-61.4 0 53.6" rotation="0 88 0"/>
    <group type="spill-weeds" position="-61.4 0 46.4" rotation="0 88 0"/>
    <group type="spill" position="-61.4 0 39.6" rotation="0 91 0"/>
    <static type="weeds" position="10 0 -12.6" rotation="0 -38 0"/>
    <static type="weeds" position="15.2 0 -6" rotation="0 114 0"/>
    <group type="spill-weeds" position="37.6 0 -8.8" rotation="0 -88 0"/>
    <group type="spill" position="35.2 0 -16.2" rotation="0 -54 0"/>
    <group type="spill-weeds" position="30.8 0 -21.6" rotation="0 132 0"/>
    <group type="spill" position="25 0 -25.8" rotation="0 157 0"/>
    <group type="spill" position="18.4 0 -28.4" rotation="0 159 0"/>
    <group type="spill-weeds" position="13.4 0 -25.2" rotation="0 -105 0"/>
    <group type="spill" position="10.4 0 -17.8" rotation="0 -121 0"/>
    <static type="flood" position="-76.2 0.002 59" rotation="0 30 0"/>
    <static type="flood" position="-68.2 0.002 61" rotation="0 30 0"/>
    <static type="flood" position="-69 0.002 68.4" rotation="0 -180 0"/>
    <static type="flood" position="-53.2 0.002 61.4" rotation="0 110 0"/>
    <static type="flood" position="-55.4 0.004 67.2" rotation="0 -170 0"/>
    <static type="flood" position="-47.6 0.004 67.2" rotation="0 80 0"/>
    <static type="flood" position="-39.6 0.004 66" rotation="0 110 0"/>
    <static type="flood" position="1.2 0.006 66.2" rotation="0 -130 0"/>
    <static type="flood" position="9.4 0.008 59.2" rotation="0 -10 0"/>
    <static type="flood" position="10.2 0.002 66.2" rotation="0 100 0"/>
    <static type="flood" position="14.8 0 19" rotation="0 -120 0"/>
    <static type="flood" position="15.8 0.01 25.6" rotation="0 -160 0"/>
    <static type="flood" position="15.2 0 31" rotation="0 -110 0"/>
    <static type="flood" position="14.8 0.002 38.8" rotation="0 -150 0"/>
    <static type="flood" position="17.2 0.01 45.2" rotation="0 -90 0"/>
    <static type="flood" position="16 0.006 52.4" rotation="0 90 0"/>
    <static type="flood" position="15.6 0 61.4" rotation="0 70 0"/>
    <static type="flood" position="17.2 0.008 66.8" rotation="0 -60 0"/>
    <static type="flood" position="23.4 0.002 18.8" rotation="0 160 0"/>
    <static type="flood" position="22.8 0 31.6" rotation="0 -160 0"/>
    <static type="flood" position="22.8 0.006 54" rotation="0 -110 0"/>
    <static type="flood" position="23.4 0.01 60" rotation="0 -10 0"/>
    <static type="flood" position="30 0.002 17.4" rotation="0 150 0"/>
    <static type="flood" position="31 0.004 23.8" rotation="0 130 0"/>
    <static type="flood" position="37 0.002 17.6" rotation="0 -30 0"/>
    <static type="flood" position="43.4 0.004 17.8" rotation="0 -170 0"/>
    <static type="flood" position="44.2 0.002 26.4" rotation="0 -90 0"/>
    <static type="flood" position="52 0 17" rotation="0 -170 0"/>
    <static type="flood" position="58.2 0.002 16.6" rotation="0 -20 0"/>
    <static type="litter-rubbish" position="-13 0 1" rotation="0 50 0"/>
    <static type="litter-metal" position="13 0 1" rotation="0 -140 0"/>
    <static type="litter-metal" position="0 0 -12" rotation="0 -50 0"/>
    <static type="litter-metal" position="-40 0 4" rotation="0 -10 0"/>
    <static type="litter-rubbish" position="-41 0 -8" rotation="0 -90 0"/>
    <static type="litter-metal" position="42 0 0" rotation="0 -110 0"/>
    <static type="litter-rubbish" position="38 0 -11" rotation="0 -100 0"/>
    <static type="litter-rubbish" position="24 0 -29" rotation="0 -140 0"/>
    <static type="litter-sheets" position="-40 0 -20" rotation="0 -110 0"/>
    <static type="litter-metal" position="-6 0 13" rotation="0 -70 0"/>
    <static type="litter-metal" position="7 0 14" rotation="0 40 0"/>
    <static type="litter-sheets" position="-20 0 7" rotation="0 160 0"/>
    <static type="litter-rubbish" position="-29 0 -7" rotation="0 70 0"/>
    <static type="litter-rubbish" position="5 0 41" rotation="0 -20 0"/>
    <static type="litter-metal" position="0 0 54" rotation="0 150 0"/>
    <static type="litter-sheets" position="-9 0 -44" rotation="0 -20 0"/>
    <static type="litter-rubbish" position="11 0 -28" rotation="0 170 0"/>
  </group>
</types>
