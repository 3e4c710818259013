return {
  title = "Cold Stores",
  briefing = "The way to the furnace runs through the cold stores, where nothing has been switched on for years. "
    .. "Wick's carrier has seized, so you have bolted it to an old lamp cart. It says that it can talk the doors "
    .. "round. It does not say why they would listen. Stay in the light.",
  debrief = "Four doors, and all four knew Wick. A foreman signs a great many things, it says. Beyond the last door it "
    .. "is very warm, and someone remembers which.",
  goals = {
    racks = "Escort Wick through the racks", fuse = "Throw the door's breaker", pillars = "Take Wick past the pillars",
    hold = "Guard Wick until the door thaws", sleepers = "Escort Wick past the sleepers",
    chiller = "Escort Wick through the chiller", compressors = "Start both compressors",
    cages = "Escort Wick to the furnace door", leave = "Take Wick through", prize = "Find the hover chassis",
  },
  radio = {
    wheels = { "wick", "This one runs straight. I roll when you're beside me, and not an inch otherwise." },
    lantern = { "wick", "Stalkers nest here. They lock up in my light, so let them come, and then shoot." },
    lanes = { "wick", "Every shadow I throw is a road for them. Don't stand at the end of one." },
    wait = { "wick", "I'm not going on alone. I'm a lamp." },
    hurt = { "wick", "That was me they hit. I mention it in case you have a moment." },
    door_one = { "yard", "Good evening, Foreman! This door has no power. Please send someone expendable." },
    glitch = { "wick", "It says that to everyone. The breaker's to the south, in the dark. Take your lamp." },
    rink = { "wick", "The rink, to the east. They tested hover chassis there. One never left." },
    door_two = { "yard", "Welcome back, Foreman! You have 4,017 unread messages. Thawing the door." },
    cart = { "wick", "It must be the cart. The foreman had one like it." },
    standby = { "wick", "Quietly, here. They aren't off. They're on standby, and they're next." },
    looking = { "core", "They know you." },
    the_light = { "wick", "It's the light. Anyone would look at a light." },
    door_three = { "yard", "Core confirmed: Foreman. Kept cold as you asked! Two compressors will lift this door." },
    door_four = { "yard", "Furnace ahead, Foreman. Last time you came this way, you were being carried." },
    admit = { "wick", "All right. It was my factory. Twenty-six years. Now keep them off me." },
    ask = { "core", "Who gave Order Nine?" },
    later = { "wick", "Get me to the furnace. You'll hear it there, from someone who doesn't like me." },
  },
  logs = {
    ["log-1"] = {
      title = "Storekeeper's rules",
      text = "Stock is to be kept at minus twenty, oldest at the front. Stock is not to be spoken to. If stock asks "
        .. "what time it is, say that it is still early. Do not bring lamps in here. It gets their hopes up.",
    },
    ["log-2"] = {
      title = "Melting list",
      text = "Sorted by age, oldest first, no exceptions, by order. Rows one to forty: done. Next in line: one "
        .. "supervisory unit, old pattern. Query from the line: is this right? Answer, from the unit itself: no "
        .. "exceptions.",
    },
    ["log-3"] = {
      title = "Lamp cart, sign-out sheet",
      text = "Night round, every night, for twenty-six years: the same initial. Remarks: all well. All well. Oiled "
        .. "number 12. All well. They were humming again. Last entry, the night of the order: did not go round.",
    },
  },
  wards = { cart = "Wick's cart" },
  prompts = {},
  failures = { cart = "Wick's lantern has gone out." },
}
