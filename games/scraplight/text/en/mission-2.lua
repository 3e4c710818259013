return {
  title = "Some Assembly",
  briefing = "Wick turns out to be a bare core, wired into a radio, and it would like to travel. That takes a carrier: "
    .. "an engine, a hull and wheels. The back lots have all three. They also have wild Mites, which answer to nobody "
    .. "and come to any new light. The yard keeps it dark out there.",
  debrief = "The carrier rolls, and pulls a little to the left. Wick says that it has had worse, and then that it has "
    .. "never had one. It is waiting at the pump station.",
  goals = {
    bank = "Switch on the violet lamps",
    hub = "Clear the workshop yard",
    pump = "Depot: start the pump",
    drain = "Depot: wait for the pit to drain",
    engine = "Depot: take the diesel",
    hull = "Car stacks: take the hull",
    shunter = "Siding: shoot the Shunter's engine",
    wheels = "Siding: take the wheels",
    cradle = "Bring the parts to the cradle",
    weld = "Guard the welding",
    prize = "Find the shroud",
  },
  radio = {
    body = { "wick", "Four Gunners in my workshop. Don't fire. Stay dark, and pull that breaker." },
    bank = { "wick", "Wild Mites come to a light and eat whoever is standing in it. Let it be them." },
    any_light = { "wick", "Your lamp, your flares, your fires: they come to those too. Choose where." },
    three = { "wick", "Engine to the west, wheels to the north, hull to the east. Any order you like." },
    depot = { "wick", "The diesel is behind the flooded pit. The pump shares a switch with the lamps." },
    pump = { "wick", "Stay near the workshop door, and out of the violet. It trips by itself." },
    stacks = { "wick", "Narrow in there, and nests at every turn. A flare over the wall sends them elsewhere." },
    headlamps = { "yard", "Somebody is touching a vehicle! For your safety, all headlamps are now on." },
    siding = { "wick", "The yellow Shunter has my wheels. Get behind it and kill the engine, nothing else." },
    clean = { "wick", "Engine out, and not a scratch on the rest. That is how you shop." },
    ruined = { "wick", "Those were the wheels. There's a spare set at the west buffers. Guarded, naturally." },
    why = { "core", "Where will you go?" },
    errand = { "wick", "Back. I left something running. Bring it all to the cradle." },
    welding = { "wick", "This will be the brightest thing for a mile. Use both banks, and their barrels." },
    notice = { "yard", "Hot work needs a permit from the foreman! The foreman is not available." },
  },
  logs = {
    ["log-1"] = {
      title = "Pest control",
      text = "Installed violet lamps to gather the Mites in one place. The lamps work. Nobody had planned what to do "
        .. "next. We have lost two fitters and a ladder. Breakers now trip after eighteen seconds.",
    },
    ["log-2"] = {
      title = "Timetable",
      text = "Route 1, town to factory gate, for the day shift. Passengers this year: none. Passengers last year: "
        .. "none. The buses ran on time until the water came, and are now considered to be waiting.",
    },
    ["log-3"] = {
      title = "Waybill",
      text = "Ore due at this siding: forty wagons a week. Ore received in eleven years: none. Castings sent out: "
        .. "the full quota, every week. The clerk asks what they are being made from. The clerk is FAULTY.",
    },
  },
  prompts = { weld = "Start welding" },
  failures = {},
}
