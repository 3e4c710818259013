-- Written by art/maps: the metres that each mission's map covers, and where the mission starts.

return {
  [1] = { west = -69, north = -80, east = 61, south = 69, start = { -51, 55 } },
  [2] = { west = -71, north = -59, east = 73, south = 63, start = { -3, 50 } },
  [3] = { west = -67, north = -53, east = 60, south = 62, start = { -57, 44 } },
  [4] = { west = -53, north = -87, east = 53, south = 35, start = { -43, 20 } },
  [5] = { west = -53, north = -61, east = 69, south = 61, start = { 0, 52 } },
  [6] = { west = -61, north = -77, east = 69, south = 69, start = { -50, 35 } },
  [7] = { west = -53, north = -21, east = 53, south = 85, start = { -42, 65 } },
  [8] = { west = -119, north = -25, east = 47, south = 25, start = { -110, 0 } },
}
