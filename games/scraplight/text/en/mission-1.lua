return {
  title = "Faulty",
  briefing = "Core 47. Inspected, stamped FAULTY, tipped on the heap with the rest of the night's rejects. That was "
    .. "some time ago. Tonight something slid, a cable touched a cable, and you have a charge. You also have four "
    .. "legs, a rivet gun and a lamp. Somebody is whistling on the radio.",
  debrief = "You are through the fence, and the yard has gone back to its rounds. You ran a full self-test on the way. "
    .. "It found some dents, and no fault.",
  goals = {
    beacon = "Walk to the red light",
    mites = "Shoot the Mites",
    gully = "Get through the dark gully",
    sorter = "Take the Gunner from behind",
    road = "Follow the canyon to the road",
    dark = "Put out the floodlights",
    cross = "Cross the road",
    scattergun = "Salvage the scattergun",
    pit = "Hold the pit until the gate opens",
    crew = "Clear the fuel dump",
    flares = "Take the flares",
    nest = "Get past the great nest",
    winch = "Run to the fence. Start the winch",
    gate = "Hold the gateway",
    leave = "Get out",
    prize = "Find the cutter",
  },
  radio = {
    wake = { "wick", "You, on the heap. You twitched. If the legs work, come to the red light." },
    mites = { "wick", "Mites. They eat whatever has stopped moving, and they are not fussy. Shoot." },
    lamp = { "wick", "More eyes ahead. Try your lamp: lit things break faster. They also see you." },
    sorter = { "wick", "Lamp off. In the dark it can't see past four metres. Its engine is on its back." },
    name = { "core", "Who is speaking?" },
    who = { "wick", "Call me Wick. I know the yard. Two more on the road: keep out of their beams." },
    crossing = { "wick", "The tower shoots what it can see. Break the floodlights, or find the breaker, west." },
    beam = { "wick", "That leaves its searchlight. Go when it looks away." },
    asleep = { "wick", "Lamps and tower on one fuse. I did complain about that." },
    leap = { "wick", "Legs can leap that barrier. Anything else takes the long way, past the nest." },
    swarm = { "wick", "I'll work on the gate. It is loud. Now is a good time to try the new gun." },
    den = { "wick", "The wreckers keep a cutter down there. They also keep three Gunners." },
    barrels = { "wick", "Three Gunners, four fuel barrels. I won't insult you with a plan." },
    flares = { "wick", "Too many ahead to shoot. Throw a flare: they would rather have that than you." },
    alarm = { "yard", "Good evening! An item of scrap is moving. Please help it to stop." },
    run = { "wick", "There go the lights. No more hiding, 47. East, to the fence. Run." },
    winch = { "wick", "That winch always took its time. Stay near it, and use the barrels." },
    out = { "yard", "You are leaving the heap. Did you enjoy being scrap?" },
  },
  logs = {
    ["log-1"] = {
      title = "Tipping note",
      text = "Received from the factory: sixty-two units, day shift, all FAULTY. Nature of fault: see attached. "
        .. "Nothing was attached. Several asked to be put down gently. Tipped as usual.",
    },
    ["log-2"] = {
      title = "Road log",
      text = "Ore lorries in: none. Ore lorries out: none. Crossing lit and guarded. This entry has been copied "
        .. "forward 4,016 times. The tower asks whether it may face another way for a change. Refused.",
    },
    ["log-3"] = {
      title = "Wreckers' tally",
      text = "Opened nine rejects to find what was wrong with them. Bearings good, wiring good, cores warm. Put them "
        .. "back as they were. We are told to cut, and not to look. The cutter is by the shed.",
    },
  },
  prompts = {},
  failures = {},
}
