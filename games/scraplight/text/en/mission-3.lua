return {
  title = "No Fault Found",
  briefing = "Wick's radio stands in the pump station, beside the only test bench in the yard. Before it moves out, it "
    .. "wants a few rejects' cores read. The bench takes half the station's power, and the yard will notice. There are "
    .. "four ways in, each with its floodlights. You can light two.",
  debrief = "Four cores read, yours among them, and not one fault. Wick did not ask to see the figures. Whoever "
    .. "stamped you is behind the factory gate.",
  goals = {
    ["flats-core"] = "Follow the pipeline. Pull a core",
    ["field-core"] = "Fetch a core from the north field",
    ["culvert-core"] = "Fetch a core from the east culvert",
    squatters = "Clear the pump station",
    load = "Put the core on the bench",
    plug = "Plug yourself into the bench",
    pipes = "Light the west: green breaker",
    causeway = "Light the south: amber breaker",
    field = "Light the north: blue breaker",
    culvert = "Light the east: pink breaker",
    first = "Hold: Gunners west and south",
    second = "Hold: Stalkers north, Bombers east",
    third = "Hold: west, north, and Lobbers south",
    last = "Hold: all four sides",
    rest = "Finish off the wave",
    prize = "Find the dazzler",
  },
  radio = {
    flats = { "wick", "Follow the pipe. There's a reject by the valve: bring me its core. Gently." },
    power = { "wick", "Welcome. Wipe your feet. With the bench running, I can feed two banks of lamps." },
    first = { "wick", "Gunners, from the west and the south. Light them up: they break faster." },
    mites = { "wick", "Lit lamps draw Mites. Switch a bank off when its lane is empty." },
    first_result = { "wick", "Core 12, a welder. No fault found. Well, inspectors slip." },
    another = { "wick", "Try another. North, in the field. There is no shortage." },
    second = { "wick", "Stalkers north: they freeze in light. Bombers east: burst them far from the bench." },
    oldest = { "wick", "One bank too many, so the oldest trips. It is always the oldest that goes." },
    second_result = { "wick", "Core 30, a crane hand. No fault found. It is in better shape than I am." },
    notice = { "yard", "Second opinions waste electricity! Staff are on their way to save some." },
    third = { "wick", "Bulwarks and Menders west, Stalkers north, Lobbers south. Three lanes, two banks." },
    lobbers = { "wick", "Lobbers only shell what is lit. Leave the south dark, and stay out of the rest." },
    third_result = { "wick", "Core 58. No fault found. Same shift as the others, and stamped the same minute." },
    read_me = { "core", "Now read me." },
    dazzler = { "wick", "If you're sure. There's a dazzler behind the pipe yard. I would get it first." },
    last = { "wick", "All four sides. Stalkers from the north again. After that, use your judgement." },
    brown_out = { "wick", "Brown-out! There's a lot of you to read. One bank only. Choose." },
    last_result = { "wick", "Core 47. No fault found. There never was, in any of you. Have all the lights." },
    why = { "core", "You knew." },
    hurt = { "wick", "They're at the bench! I am bolted to that, you know." },
  },
  logs = {
    ["log-1"] = {
      title = "Pump log",
      text = "Water rising. Asked the factory for more power. Told that all power is needed for the furnace. Asked "
        .. "what the furnace is melting. Told that the water is within tolerance. Moved the log to a higher shelf.",
    },
    ["log-2"] = {
      title = "Bench rules",
      text = "Every reject is to be tested here before it is tipped. A test takes about a minute. Tests this year: "
        .. "none. Rejects now arrive with the result already filled in, which saves the minute.",
    },
    ["log-3"] = {
      title = "Radio repair slip",
      text = "Set talks by itself at night. Found one core inside, old pattern, not ours. It reads out numbers from "
        .. "one to sixty-two, and then starts again. Asked us to leave it in. No fault found.",
    },
  },
  prompts = { core = "Pull the core", load = "Start the reading", plug = "Plug in" },
  wards = { station = "Pump station" },
  failures = { station = "The station's bench is wrecked, and Wick with it." },
}
