return {
  wave = "WAVE", next_wave = "Next in %d", locked = "LOCKED",
  light = { dark = "DARK", dim = "DIM", lit = "LIT" },
  on = "ON", off = "OFF",
  take = "Take: %s", replaces = "Replaces: %s",
  prompts = { breaker = "Throw the breaker", use = "Use" },
  notices = {
    wave_clear = "WAVE CLEARED", spotted = "SPOTTED", overheat = "OVERHEATED",
    offline = "Offline: %s", salvaged = "Fitted: %s",
    stowed = "Stowed: %s", checkpoint = "CHECKPOINT", last_spark = "LAST SPARK",
  },
  hints = {
    move = "Move", aim = "Aim", fire = "Fire",
    light = "In the light, enemies see you from afar. In the dark, they must come close.",
    lamp = "Your lamp makes enemies take more damage, and gives you away.",
    maneuver = "Use your chassis to get out of trouble.",
    heat = "At full heat your weapons lock. Fire in bursts.",
  },
}
