return {
  tagline = "Everything that hunts you is made of parts you can wear.",
  continue = "CONTINUE", campaign = "CAMPAIGN", credits = "CREDITS",
  arena = "ARENA", settings = "SETTINGS", quit = "QUIT", back = "BACK",
  paused = "PAUSED", resume = "RESUME", restart = "START AGAIN", garage = "GARAGE", title = "MAIN MENU",
  map = "MAP", checkpoint = "LAST CHECKPOINT",
  best = "Best: wave %d, score %d",
  difficulties = { easy = "Easy", normal = "Normal", hard = "Hard" },
  results = {
    heading = "SCRAPPED", again = "AGAIN", record = "NEW BEST",
    score = "SCORE", wave = "Wave", kills = "Kills", scrap = "Scrap", time = "Time",
    tips = {
      "In the dark, most enemies must come within 4 m to see you.",
      "Light an enemy up, and its parts take 50% more damage.",
      "Engines are at the back. Break one, and the other parts fall off whole.",
      "Mites run to the brightest light. Throw a flare, then hit the crowd.",
      "Stalkers freeze in the light. Keep a beam on them.",
      "Scrap mends your hull. Collect it between waves.",
    },
  },
  credited = {
    made = "ENGINE, GAME, ART, SOUND AND STORY", project = "The Scraplight project",
    libraries = "BUILT WITH", font = "FONT", thanks = "Thank you for playing.",
  },
  tabs = { general = "GAME", picture = "PICTURE", sound = "SOUND", controls = "CONTROLS" },
  options = {
    language = "Language", text_size = "Text size", game_speed = "Game speed", shake = "Screen shake", hints = "Hints",
    quality = "Quality", fullscreen = "Full screen", brightness = "Brightness",
    master_volume = "Volume", effects_volume = "Effects", music_volume = "Music", interface_volume = "Menus",
  },
  qualities = { auto = "Auto", low = "Low", medium = "Medium", high = "High" },
  press_a_key = "Press a key or button", reset = "RESET ALL",
}
