return {
  wave = "WAVE", next_wave = "Next in %d", locked = "LOCKED",
  light = { dark = "DARK", dim = "DIM", lit = "LIT" },
  on = "ON", off = "OFF",
  take = "Take: %s", replaces = "Replaces: %s",
  prompts = { breaker = "Throw the breaker", use = "Use", log = "Read the log" },
  metres = "%d m",
  speakers = {
    wick = "WICK", core = "CORE 47", yard = "TANNOY", crane = "CRANE", smelter = "SMELTER", assembler = "ASSEMBLER",
  },
  notices = {
    burning = "BURNING: FIND SHADOW",
    wave_clear = "WAVE CLEARED", spotted = "SPOTTED", overheat = "OVERHEATED", incoming = "MORE ARE COMING",
    offline = "Offline: %s", salvaged = "Fitted: %s",
    stowed = "Stowed: %s", checkpoint = "CHECKPOINT", last_spark = "LAST SPARK",
  },
  hints = {
    move = "Move", aim = "Aim", fire = "Fire",
    light = "In the light, enemies see you from afar. In the dark, they must come close.",
    lamp = "Your lamp makes enemies take more damage, and gives you away.",
    maneuver = "Use your chassis to get out of trouble.",
    weapons = "Fire your other weapons.",
    engine = "Engines are at the back. Break one, and the other parts fall off whole.",
    scrap = "Scrap mends your hull.",
    gadget = "Throw a flare. Mites run to the brightest light.",
    map = "Open the map.",
    heat = "At full heat your weapons lock. Fire in bursts.",
  },
}
