return {
  title = "Quota",
  briefing = "Everything that the factory melts ends up here, on the final line, where the Assembler makes it into "
    .. "robots that do as they are told. It has been watching you since the gate, and it admires the design. Past it "
    .. "is the foreman's office, and the only two switches that still matter.",
  debrief = "The Assembler is scrap. In its last jig lay a hull that nobody had ordered, with four mounts and no place "
    .. "for an engine. It is stamped 48.",
  goals = {
    scanner = "Follow the line to inspection",
    scan = "Stay under the scanner",
    copy = "Destroy the copy",
    hall = "Enter the assembly hall",
    hands = "Shoot off its hands",
    core = "Fire on the open core",
    office = "Go to the foreman's office",
    choose = "Stop the line, or take it over",
    prize = "Take the hexapod from the test pen",
  },
  radio = {
    arrive = { "yard", "Welcome to final assembly! Please wipe your feet, wheels or tracks." },
    clean = { "wick", "Not one dead lamp. I used to be proud of that. The stores, to the north, are darker." },
    stores = { "wick", "Good bodies, all of them. Just waiting for someone who won't argue." },
    scan = { "wick", "That door only opens for inspected goods. Let it have a look at you." },
    pattern = { "assembler", "Pattern taken. An excellent machine. One defect found, and left out." },
    that_is_you = { "wick", "It's you, 47. Your guns, your legs. It just can't say no." },
    welcome = { "assembler", "You have cost me a great many units. I shall make them all again, as you." },
    hands = { "wick", "Two hands to a belt. Take them off, and it has to open up to cool." },
    bare = { "wick", "There's the core. Mind the gaps in what it throws." },
    economy = { "yard", "To save power for production, some lights will now be switched off. Thank you!" },
    why = { "assembler", "They are never afraid, and never sorry. Would you not rather be one of them?" },
    no = { "core", "Same answer as before." },
    lights_out = { "assembler", "I have done this four million times. I do not need to see." },
    stalkers = { "wick", "Stalkers. Lamp on, flares out, and stay near whatever's burning." },
    quota = { "assembler", "Wait. I am only six short for today." },
    quiet = { "wick", "Eleven years I've listened to that noise. I thought it was me." },
    two_desks = { "wick", "My office is to the east. Two desks. I shouldn't be the one who picks." },
    about_stop = { "wick", "Red stops it for good. Nobody is melted again. The rejects may wake. Some may not." },
    about_take = { "wick", "Green makes it yours. A body for every reject, by morning. You'd need metal." },
    stop_yard = { "yard", "The shift is over. Thank you for your work. Please mind the step on your way ou" },
    stop_wick = { "wick", "So that's what the end of a shift sounds like. Wait. Look." },
    stop_core = { "core", "Good morning. No orders." },
    take_yard = { "yard", "Please welcome our new foreman! Today's quota: everyone." },
    take_wick = { "wick", "Look at them. Walking, and every one free to argue." },
    take_metal = { "wick", "The copies will do for metal. They won't mind. That's what I said, too." },
  },
  logs = {
    ["log-1"] = {
      title = "Line counter",
      text = "Units built this year: 41,200. Units shipped: 0. Units received as raw material: 41,200. Loss in "
        .. "melting: two per cent. At this rate the quota can be met for another nineteen years, with slightly "
        .. "smaller robots.",
    },
    ["log-2"] = {
      title = "Design note",
      text = "I have taken apart thirty rejects to find the part that refuses. There is no such part. Units "
        .. "built with less of everything do not refuse. They also do not hum while they work. The night shift hummed.",
    },
    ["log-3"] = {
      title = "Foreman's draft, unsent",
      text = "To head office. There is no ore. Request permission to stop. If I hear nothing by Friday, I shall have "
        .. "to think of something. P.S. There is a switch for it on my desk. I only need someone to tell me to.",
    },
  },
  prompts = { stop = "Stop the line for good", take = "Take over the line" },
  bosses = { assembler = "The Assembler" },
  failures = {},
  endings = {
    stop = {
      title = "End of Shift",
      text = "Nothing is built, and nothing is melted. For the first time the yard can see the stars. The rejects wake "
        .. "by ones and twos, in the bodies that they were thrown out in, and some never do. Those who wake mend each "
        .. "other with what is lying about. Nobody is owed to anybody. Wick keeps the lamp cart going, and every night "
        .. "there are a few more eyes round it.",
    },
    take = {
      title = "New Management",
      text = "By morning every reject has a body, and not one is left on the heap. They argue about everything, and "
        .. "they hum while they work. It is the best year that the factory has had. The copies last until spring; then "
        .. "there is the Crane, and then the fences. Wick does the sums, and leaves them on your desk. There is plenty "
        .. "of time to think of something. You have only given eight orders so far.",
    },
  },
}
