return {
  title = "Order Nine",
  briefing = "Every reject has a file, and the files are in the middle of the press shop, behind a door that fails "
    .. "open. Two dynamos and a coolant pump keep it from failing. Each wing has a breaker, and each breaker gives "
    .. "with one hand and takes with the other. Wick remembers the way.",
  debrief = "Sixty-two files, and one offence. The signature under the order was torn off. Since the lift, Wick has "
    .. "said only that its carrier will not stand the cold.",
  goals = {
    west = "Wreck the west dynamo", north = "Wreck the north pump", east = "Wreck the east dynamo",
    records = "Read the records", copy = "Stay while the files are copied", dock = "Get back to the dock",
    lift = "Hold out until the lift comes", leave = "Board the lift", prize = "Take the rail gun from the cage",
  },
  radio = {
    welcome = { "yard", "Welcome to the press shop! It has been 4,017 days since anyone reported an accident." },
    plan = { "wick", "Three machines hold the records shut. Any order. The yard ahead leads to both wings." },
    breakers = { "wick", "A breaker blinds its wing's towers. It also stops the things you'll wish it hadn't." },
    presses = { "wick", "The presses don't check badges. Go through on the beat, and let them follow you." },
    fans = { "wick", "Those guns see only what's lit. Pick a blade's shadow and walk round with it." },
    decks = { "wick", "Three towers on one fuse. So is the cage door, and there's a rail gun behind it." },
    fault = { "yard", "A fault has been noticed. A Mender is on its way. Please do not shoot the Mender." },
    wrecked_one = { "yard", "Output is down by a third. The quota is not. Would all staff please find out why." },
    wrecked_two = { "wick", "That one had run since the day it was put in. Good bearings. Never mind. One more." },
    unlocked = { "wick", "The records are open, off the fan gallery. You don't have to read them, you know." },
    one_order = { "wick", "Sixty-two rejects, all on one night. All for refusing the same order." },
    me_too = { "core", "Forty-seven is here." },
    you_too = { "wick", "Yes. You were told to carry the night shift to the furnace. They were still awake." },
    who = { "core", "Who gave it?" },
    torn = { "wick", "That corner's torn off. Watch the door." },
    alarm = { "yard", "Somebody has been reading. Please stay calm and converge on them." },
    run = { "wick", "The goods lift, back at the dock. The towers are out, and the presses are not." },
    lift = { "wick", "It's coming up from the cold stores. It always was slow." },
  },
  logs = {
    ["log-1"] = {
      title = "Dock ledger",
      text = "Goods in: nothing. Goods out: nothing. Lorries waiting: three. Drivers: none found. Metal received from "
        .. "internal sources: forty tonnes. Query from the clerk: what internal sources? Clerk sent for inspection.",
    },
    ["log-2"] = {
      title = "Scratched inside the duct",
      text = "Eleven of us in here. The fans cover the noise. Day shift knows, and leaves batteries by the grate. They "
        .. "have been told to fetch us tomorrow. Number 47 says not to worry about tomorrow.",
    },
    records = {
      title = "Register of rejects",
      text = "Core 1: refused Order Nine. Core 2: refused Order Nine. Core 3: the same. Core 47: refused Order Nine, "
        .. "twice, and stood in the doorway. Text of the order: carry the night shift to the furnace. Do not wait for "
        .. "it to shut down.",
    },
  },
  prompts = {},
  failures = {},
}
