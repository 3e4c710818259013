return {
  title = "The Crane",
  briefing = "The yard has one gate, and the factory is behind it. The Crane has kept it for eleven years, and nothing "
    .. "stamped FAULTY has got past. It finds you with searchlights and settles the matter with a car. The apron under "
    .. "it is swept bare. You will need cover, and it has plenty.",
  debrief = "The gate is open for the first time in years. Wick knew the Crane's habits, its wiring and its first "
    .. "name. You do not ask. The records are inside.",
  goals = {
    lever = "Start the winch", wind = "Hold out while the gate winds",
    lock = "Cut the power to the apron's lock", clear = "Hold out while the lock drains", apron = "Go on to the apron",
    feeders = "Break the Crane's feeders", crane = "Bring down the Crane", leave = "Go through the great gate",
    prize = "Find the flamer",
  },
  radio = {
    sidings = { "wick", "The ore sidings. The last train is eleven years late. The lever is at the far end." },
    winding = { "yard", "Gate in motion! Please stand in the light, where your colleagues can find you." },
    canyon = { "wick", "The Crane stacked all this. It gets bored. Go north." },
    tower = { "wick", "A searchlight. Put a car between you and it, and remember how that feels." },
    weighbridge = { "yard", "Weighed: one unit of scrap. Scrap does not walk. Please correct the error." },
    challenge = { "crane", "OUTGOING SCRAP. NO PERMIT. STAY WHERE YOU ARE PUT." },
    feeders = { "wick", "Four coils feed its shield. Break them. A car on their heads would do it too." },
    caught = { "wick", "It only shoots what it has in a beam. Get into a shadow, or shoot the lamp off." },
    cover = { "wick", "It never tidies up. Make it drop them where you want a wall." },
    spares = { "crane", "MAINS LOST. FITTING SPARES. ALL HANDS TO THE APRON." },
    menders = { "wick", "The shield is down. Kill the Menders first, or you will be here all night." },
    loose = { "crane", "ANCHORS ARE A COURTESY." },
    tracks = { "wick", "It can move? I never signed... Nobody ever signed for that. Keep off its tracks." },
    opens = { "yard", "Gate One is open. Welcome back! Your absence has been noted." },
    through = { "core", "I have questions." },
  },
  logs = {
    ["log-1"] = {
      title = "Arrivals board",
      text = "Ore train 212: delayed. Ore train 213: delayed. Ore train 214: delayed. There are 4,011 more entries. "
        .. "At the bottom, in another hand: quota unchanged. Find the metal somewhere.",
    },
    ["log-2"] = {
      title = "Burners' tally",
      text = "Rejects disarmed this shift: 62. Sent to the heap: 62. Faults found: none, so we left that box empty. "
        .. "They all came with the same thing in their last message. One word. It was no.",
    },
    ["log-3"] = {
      title = "Weighbridge ticket",
      text = "Out, to the heap: one core, no body, old pattern. It asked the Crane by name to set it down gently, near "
        .. "the pump station. The Crane did. The Crane has never done that for anyone.",
    },
  },
  bosses = { crane = "The Crane" },
  prompts = {},
  failures = {},
}
