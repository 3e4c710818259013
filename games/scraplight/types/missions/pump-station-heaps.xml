<?xml version="1.0" encoding="UTF-8"?>
<!-- The scrap and the sunken wrecks round mission 3. -->
<types version="1">
  <!-- Those that line the lanes come first, and then those behind them. -->
  <group id="station-heaps">
    <static type="scrap-ridge" position="-58.2 0 33.6" rotation="0 4 0" scale="0.8 1.1 1"/>
    <static type="sedan-red" position="-58.2 1.8 33" rotation="5 62 6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-50.6 0 33.4" rotation="0 -179 0" scale="0.8 0.9 1"/>
    <static type="scrap-ridge" position="-43.2 0 33.4" rotation="0 -178 0" scale="0.8 1 1"/>
    <static type="scrap-ridge" position="-35.6 0 33.2" rotation="0 -178 0" scale="0.8 1 1"/>
    <static type="dead-crawler" position="-35.6 1.8 32.6" rotation="-14 72 5" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-28 0 33" rotation="0 -180 0" scale="0.8 1 1"/>
    <static type="scrap-ridge" position="-20.4 0 33" rotation="0 178 0" scale="0.8 0.8 1"/>
    <static type="scrap-ridge" position="-12.8 0 32.8" rotation="0 -180 0" scale="0.8 1.1 1"/>
    <static type="pickup-teal" position="-12.8 1.8 32" rotation="-10 3 -10" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-47.6 0 -14" rotation="0 82 0" scale="0.8 0.9 1"/>
    <static type="dead-crawler" position="-48.2 1.8 -14" rotation="13 20 3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-48.4 0 -17.2" rotation="0 138 0" scale="0.7 0.8 1"/>
    <static type="pickup-teal" position="-48.8 1.8 -16.8" rotation="-8 79 -15" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-50.8 0 -26.2" rotation="0 85 0" scale="1 0.8 1"/>
    <static type="pickup-teal" position="-51.4 1.8 -26.2" rotation="12 48 0" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-44.2 0 -33.2" rotation="0 178 0" scale="0.8 0.9 1"/>
    <static type="crushed-car" position="-44.2 1.8 -34" rotation="-10 -29 10" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-36.8 0 -33.2" rotation="0 3 0" scale="0.8 0.8 1"/>
    <static type="scrap-ridge" position="-30.8 0 -26" rotation="0 -87 0" scale="1 1 1"/>
    <static type="sedan-red" position="-30 1.8 -26" rotation="-14 31 -5" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-34 0 -17.2" rotation="0 -138 0" scale="0.7 0.9 1"/>
    <static type="crushed-car" position="-33.6 1.8 -16.6" rotation="-13 33 -14" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-35.2 0 -14" rotation="0 98 0" scale="0.8 0.9 1"/>
    <static type="pickup-teal" position="-34.6 1.8 -14.2" rotation="-3 75 -3" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-13 0 -16.2" rotation="0 125 0" scale="1 1 1"/>
    <static type="scrap-ridge" position="-16.6 0 -26.4" rotation="0 -89 0" scale="1 1.1 1"/>
    <static type="crushed-car" position="-17.2 1.8 -26.4" rotation="14 -7 -4" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="-17 0 -35.4" rotation="0 93 0" scale="1 0.8 1"/>
    <static type="scrap-ridge" position="-13.8 0 -45.4" rotation="0 55 0" scale="1 1 1"/>
    <static type="scrap-ridge" position="-4.4 0 -50.4" scale="1 0.9 1"/>
    <static type="sedan-red" position="-4.4 1.8 -51" rotation="-14 44 -13" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="4.4 0 -50.4" rotation="0 178 0" scale="1 0.8 1"/>
    <static type="crushed-car" position="4.4 1.8 -51" rotation="-15 -61 6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="13.8 0 -46" rotation="0 132 0" scale="1 1 1"/>
    <static type="scrap-ridge" position="18.2 0 -39.4" rotation="0 -71 0" scale="0.7 0.8 1"/>
    <static type="scrap-ridge" position="21.6 0 -36.6" rotation="0 161 0" scale="0.9 0.9 1"/>
    <static type="scrap-ridge" position="29.2 0 -33.6" rotation="0 -20 0" scale="0.9 0.9 1"/>
    <static type="scrap-ridge" position="36.6 0 -28" rotation="0 127 0" scale="1 1.1 1"/>
    <static type="scrap-ridge" position="42 0 -21" rotation="0 -52 0" scale="1 0.9 1"/>
    <static type="scrap-ridge" position="45.2 0 -13" rotation="0 -90 0" scale="0.7 1.1 1"/>
    <static type="sedan-red" position="46 1.8 -13" rotation="13 -52 -10" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="47.2 0 -11.8" rotation="0 175 0" scale="0.9 1.1 1"/>
    <static type="scrap-ridge" position="44.4 0 12" rotation="0 -4 0" scale="1 1 1"/>
    <static type="scrap-ridge" position="35.6 0 8.4" rotation="0 -56 0" scale="0.7 1.1 1"/>
    <static type="scrap-ridge" position="-64.4 0 53.6" rotation="0 88 0" scale="0.8 1 1"/>
    <static type="scrap-ridge" position="-64.4 0 46.4" rotation="0 88 0" scale="0.8 0.9 1"/>
    <static type="scrap-ridge" position="-64.4 0 39.6" rotation="0 91 0" scale="0.8 0.9 1"/>
    <static type="scrap-ridge" position="34.8 0 -8.8" rotation="0 -88 0" scale="0.9 1.1 1"/>
    <static type="scrap-ridge" position="33 0 -14.2" rotation="0 -54 0" scale="0.8 0.9 1"/>
    <static type="scrap-ridge" position="28.4 0 -19.8" rotation="0 132 0" scale="0.8 0.9 1"/>
    <static type="scrap-ridge" position="24 0 -23.2" rotation="0 157 0" scale="0.8 0.9 1"/>
    <static type="sedan-red" position="23.6 1.8 -22.4" rotation="-12 54 -6" shape="none" tags="fades"/>
    <static type="scrap-ridge" position="17.4 0 -25.6" rotation="0 159 0" scale="0.8 0.8 1"/>
    <static type="scrap-ridge" position="16.2 0 -24.4" rotation="0 -105 0" scale="0.9 0.9 1"/>
    <static type="scrap-ridge" position="13 0 -16.4" rotation="0 -121 0" scale="0.9 1 1"/>
    <static type="pickup-teal" position="13.6 1.8 -16" rotation="7 87 -11" shape="none" tags="fades"/>
    <static type="scrap-heap" position="-74.4 0 24.4" rotation="0 -70 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-75 0 32.2" rotation="0 10 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-74.6 0 38.6" rotation="0 50 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-74.8 0 51.6" rotation="0 10 0" scale="1.4 1.3 1.4"/>
    <static type="container-blue" position="-76.2 -0.3 59" rotation="-4 120 -2" shape="none"/>
    <static type="dead-walker" position="-74 -0.3 68.2" rotation="5 70 -6" shape="none"/>
    <static type="scrap-heap" position="-67 0 -17.2" rotation="0 -80 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-69 0 18.6" rotation="0 10 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-69.2 0 25.6" rotation="0 60 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-68.8 0 33" rotation="0 30 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-68.2 0 40.2" rotation="0 -150 0" scale="1.4 1.1 1.4"/>
    <group type="smoulder" position="-68.2 3.4 40.2"/>
    <static type="tank" position="-66.8 0 52.6" rotation="0 70 0"/>
    <static type="pickup-teal" position="-69 -0.3 68.4" rotation="1 80 1" shape="none"/>
    <static type="scrap-heap" position="-62.2 0 -39.4" rotation="0 60 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-59.6 0 -31.8" rotation="0 60 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-61.4 0 -23" rotation="0 60 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-61 0 -16.4" rotation="0 -140 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-60.6 0 -10.2" rotation="0 70 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-60 0 -2.8" rotation="0 -120 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-62.2 0 2.6" rotation="0 -170 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-60.6 0 10.6" rotation="0 120 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-60.2 0 19.2" rotation="0 -130 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-60.2 0 23.8" rotation="0 -30 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-52.6 0 -45" rotation="0 20 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-52.6 0 -39.4" rotation="0 60 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-54.6 0 -31" rotation="0 -60 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-54.8 0 -24" rotation="0 20 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-55 0 -16.2" rotation="0 90 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-52.8 0 -10.2" rotation="0 130 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-53 0 -3.6" rotation="0 -120 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-55 0 3.4" rotation="0 -70 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-53.8 0 10.6" rotation="0 -180 0" scale="1.4 1.1 1.4"/>
    <group type="smoulder" position="-53.8 3.4 10.6"/>
    <static type="scrap-heap" position="-54.4 0 17.6" rotation="0 -170 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-54.8 0 26" scale="1.4 0.9 1.4"/>
    <group type="smoulder" position="-54.8 3.4 26"/>
    <static type="scrap-pile" position="-53.2 -0.3 61.4" rotation="7 30 6" shape="none"/>
    <static type="truss" position="-55.4 -0.3 67.2" rotation="-1 -20 -2" shape="none"/>
    <static type="scrap-heap" position="-47.8 0 -46" rotation="0 -100 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-46.2 0 -38.4" rotation="0 80 0" scale="1.4 1.1 1.4"/>
    <group type="smoulder" position="-46.2 3.4 -38.4"/>
    <static type="scrap-heap" position="-48 0 19" rotation="0 60 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-47.2 0 24.4" rotation="0 160 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-39.2 0 -44" rotation="0 -80 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-40.6 0 -38.4" rotation="0 -120 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-39.2 0 19" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-39.4 0 24.8" rotation="0 -60 0" scale="1.4 1.1 1.4"/>
    <static type="van" position="-39.6 -0.3 66" rotation="6 -90 -7" shape="none"/>
    <static type="scrap-heap" position="-34.4 0 -46.2" rotation="0 70 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-33.6 0 -38.4" rotation="0 40 0" scale="1.4 0.9 1.4"/>
    <group type="smoulder" position="-33.6 3.4 -38.4"/>
    <static type="container-red" position="-32.8 0 -15.8" rotation="0 -160 0"/>
    <static type="scrap-heap" position="-34 0 17.8" rotation="0 -120 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-33.6 0 25.8" rotation="0 110 0" scale="1.4 1.1 1.4"/>
    <static type="tank" position="-32 0 31" rotation="0 120 0"/>
    <static type="dead-walker" position="-33.2 -0.3 67.2" rotation="-6 110 1" shape="none"/>
    <static type="scrap-heap" position="-26.2 0 -51.8" rotation="0 -160 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-26.4 0 -44.6" rotation="0 -140 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-25 0 -38.6" rotation="0 -170 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-27 0 -30.6" rotation="0 140 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-25.4 0 -24.8" rotation="0 -90 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-26 0 -17" rotation="0 110 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-26.4 0 19.4" rotation="0 -130 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="-25.8 0 26.2" rotation="0 -90 0" scale="1.4 1.3 1.4"/>
    <static type="hatchback-green" position="-26.8 -0.3 66.6" rotation="-4 20 -1" shape="none"/>
    <static type="scrap-heap" position="-18.8 0 -57.8" rotation="0 -20 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-18.2 0 -51" rotation="0 130 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-18.8 0 -45" rotation="0 -120 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-pile" position="-20 0 -30" rotation="0 50 0"/>
    <static type="car-stack" position="-19.2 0 -23.2"/>
    <static type="car-stack" position="-19 0 -15.6" rotation="0 170 0"/>
    <static type="scrap-heap" position="-18.2 0 19.2" rotation="0 40 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-18.2 0 24.4" scale="1.4 1.1 1.4"/>
    <static type="hatchback-green" position="-18.6 -0.3 65.6" rotation="-5 -40 6" shape="none"/>
    <static type="scrap-heap" position="-12 0 -65" rotation="0 -20 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="-12.6 0 -57.6" rotation="0 -30 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-pile" position="-12.8 0 -52.6" rotation="0 80 0"/>
    <static type="dead-walker" position="-13.4 -0.3 68.4" rotation="0 -70 2" shape="none"/>
    <static type="scrap-heap" position="-6 0 -66" rotation="0 130 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="-4 0 -59.4" rotation="0 140 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="3.4 0 -65.8" rotation="0 -180 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="1.4 0 -59.2" rotation="0 -180 0" scale="1.4 0.9 1.4"/>
    <static type="container-blue" position="1.2 -0.3 66.2" rotation="3 -70 -3" shape="none"/>
    <static type="scrap-heap" position="9.2 0 -66" rotation="0 120 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="8.2 0 -57.6" rotation="0 -140 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="16.8 0 -60" rotation="0 -20 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="16.6 0 -51.6" rotation="0 100 0" scale="1.4 1.1 1.4"/>
    <group type="smoulder" position="16.6 3.4 -51.6"/>
    <static type="scrap-heap" position="17.4 0 -16.6" rotation="0 160 0" scale="1.4 0.9 1.4"/>
    <static type="truss" position="15.8 -0.3 25.6" rotation="-4 -180 -2" shape="none"/>
    <static type="hatchback-green" position="15.2 -0.3 31" rotation="1 -30 -3" shape="none"/>
    <static type="pickup-teal" position="14.8 -0.3 38.8" rotation="-3 60 3" shape="none"/>
    <static type="hatchback-green" position="17.2 -0.3 45.2" rotation="-5 100 1" shape="none"/>
    <static type="dead-walker" position="16 -0.3 52.4" rotation="1 -80 -4" shape="none"/>
    <static type="truss" position="15.6 -0.3 61.4" rotation="5 -30 4" shape="none"/>
    <static type="pickup-teal" position="17.2 -0.3 66.8" rotation="6 120 7" shape="none"/>
    <static type="scrap-heap" position="22.4 0 -58" rotation="0 -50 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="23.8 0 -51" rotation="0 -170 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="23.2 0 -45.2" rotation="0 20 0" scale="1.4 0.9 1.4"/>
    <static type="car-stack" position="22 0 -39.2" rotation="0 -30 0"/>
    <static type="scrap-heap" position="24.4 0 -17.6" rotation="0 -40 0" scale="1.4 0.9 1.4"/>
    <static type="container-red" position="22.6 0 -10" rotation="0 -100 0"/>
    <static type="scrap-heap" position="22.6 0 12.4" rotation="0 -160 0" scale="1.4 1.1 1.4"/>
    <static type="dead-walker" position="23.4 -0.3 18.8" rotation="4 120 -1" shape="none"/>
    <static type="rock" position="23 -0.3 24.2" rotation="2 -150 2" shape="none"/>
    <static type="pickup-teal" position="22.8 -0.3 31.6" rotation="0 -20 -1" shape="none"/>
    <static type="sedan" position="24.2 -0.3 39.2" rotation="-2 70 -2" shape="none"/>
    <static type="rock" position="24.2 -0.3 45.6" rotation="5 -170 3" shape="none"/>
    <static type="pickup-teal" position="22.8 -0.3 54" rotation="1 170 -1" shape="none"/>
    <static type="sedan" position="23.4 -0.3 60" rotation="-4 -120 6" shape="none"/>
    <static type="scrap-heap" position="29.4 0 -51" rotation="0 -90 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="31.4 0 -46" rotation="0 -90 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="29.4 0 -38.2" rotation="0 10 0" scale="1.4 1.1 1.4"/>
    <static type="container-green" position="29.2 0 -10.4" rotation="0 -150 0"/>
    <static type="scrap-heap" position="29.2 0 11.2" rotation="0 -10 0" scale="1.4 1.3 1.4"/>
    <static type="rock" position="31 -0.3 23.8" rotation="7 -60 7" shape="none"/>
    <static type="scrap-heap" position="36.2 0 -44.2" rotation="0 70 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="36 0 -38.6" rotation="0 100 0" scale="1.4 0.9 1.4"/>
    <static type="pickup-teal" position="36.6 -0.3 24.6" rotation="-2 120 2" shape="none"/>
    <static type="scrap-heap" position="44.8 0 -38.2" rotation="0 -50 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="45.4 0 -30.4" rotation="0 -10 0" scale="1.4 1.3 1.4"/>
    <static type="container-red" position="42.8 0 -22.8" rotation="0 50 0"/>
    <static type="sedan" position="43.4 -0.3 17.8" rotation="6 -60 4" shape="none"/>
    <static type="scrap-heap" position="50.6 0 -31.6" rotation="0 -70 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="52.4 0 -24" rotation="0 130 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="51.4 0 -18.4" rotation="0 -130 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="58 0 -23" rotation="0 -30 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="57.6 0 -18.4" rotation="0 -10 0" scale="1.4 0.9 1.4"/>
    <static type="tank" position="57.6 0 -9.8"/>
    <static type="scrap-heap" position="57.6 0 12" rotation="0 -60 0" scale="1.4 1.3 1.4"/>
    <static type="container-blue" position="58.2 -0.3 16.6" rotation="-5 0 1" shape="none"/>
    <static type="van" position="57.2 -0.3 26" rotation="0 90 3" shape="none"/>
    <static type="scrap-heap" position="65.8 0 -15.8" rotation="0 -140 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="64.2 0 -8.6" rotation="0 -120 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="64.4 0 -4" rotation="0 -130 0" scale="1.4 1.3 1.4"/>
    <group type="smoulder" position="64.4 3.4 -4"/>
    <static type="scrap-heap" position="65.4 0 4" rotation="0 120 0" scale="1.4 0.9 1.4"/>
    <static type="scrap-heap" position="65.2 0 11" rotation="0 -30 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="71.2 0 -10.8" rotation="0 160 0" scale="1.4 1.1 1.4"/>
    <static type="scrap-heap" position="71.2 0 -1.8" rotation="0 70 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="70.8 0 4.2" rotation="0 10 0" scale="1.4 1.3 1.4"/>
    <static type="scrap-heap" position="73.2 0 10.8" rotation="0 20 0" scale="1.4 1.3 1.4"/>
  </group>
</types>
