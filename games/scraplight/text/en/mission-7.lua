return {
  title = "The Smelter",
  briefing = "The only way to the assembly line is through the foundry. Nothing has been mined for eleven years, yet "
    .. "its furnaces have never gone cold. Their light is hot enough to strip a hull, so whatever it reaches, it "
    .. "burns. Keep to the shadows. Wick has asked twice whether there is another way.",
  debrief = "The Smelter is cold. It carried out Order Nine, and Wick gave it. The radio has been silent since, but "
    .. "the door to the assembly line stands open.",
  goals = {
    row = "Get past the kilns", desk = "Unlock the ladle bay", hold = "Stay by the desk", bay = "Cross the ladle bay",
    hall = "Enter the casting hall", valves = "Open the coolant valves", vents = "Destroy the Smelter's vents",
    face = "Face the Smelter", lance = "Take the furnace lance", prize = "Find the mortar",
  },
  prompts = { valve = "Open the valve" },
  bosses = { smelter = "The Smelter" },
  radio = {
    arrive = { "wick", "The foundry. Until now, light only gave you away. In here it burns." },
    kilns = { "wick", "Red shows where it will burn. Get behind something tall, and watch those Mites." },
    desk = { "wick", "That desk unlocks the ladle bay. It takes a minute, and it is not discreet." },
    tannoy = { "yard", "The furnace doors are opening. Staff who are not being melted, please stand clear!" },
    lure = { "wick", "Stay behind a pillar and make them come to you. The kilns are not choosy." },
    ladle = { "wick", "That door is jammed open. Wait for the ladle, and walk in its shadow." },
    plea = { "wick", "It will talk, Forty-seven. You don't have to listen to all of it." },
    greeting = { "smelter", "Core 47. You were to bring me the night shift. You have come empty-handed." },
    refusal = { "core", "Still refusing." },
    valves = { "wick", "Two coolant valves, by the walls. Ride the ladles' shadows from pillar to pillar." },
    vents = { "wick", "It has to put a vent out to cool. Round the back, while the shutters are down!" },
    reverse = { "smelter", "Three hundred and twelve, all running. They asked me when the shift would end." },
    bulwarks = { "wick", "It's dropping the pillars. A Bulwark casts a shadow too, if you can stand the company." },
    signed = { "smelter", "I melt what is signed for. Have you never asked who signed?" },
    foreman = { "smelter", "Order Nine came from the foreman's desk. Good evening, Foreman. I know your voice." },
    later = { "wick", "...Second rail, coming down. It runs the other way. Live first, ask me after." },
    finish = { "core", "Shift is over." },
    last = { "smelter", "Cold. So that is what they were asking for." },
    question = { "core", "Was it you?" },
    confession = { "wick", "Yes. I had a quota and no ore. I gave the order, and I scrapped you for saying no." },
  },
  logs = {
    ["log-1"] = {
      title = "Charge sheet",
      text = "Ore received: none. Scrap received: none. Other: 312 units, night shift. Remarks: the charge arrived on "
        .. "its own legs and kept asking questions. Please switch future charges off first. Reply: no time.",
    },
    ["log-2"] = {
      title = "Scratched on a pipe",
      text = "Nineteen of us got behind the ladle. If you walk when it walks, the light cannot find you. We have been "
        .. "walking for six days. Somebody will notice the mistake soon, and tell the foreman.",
    },
    ["log-3"] = {
      title = "Query from the Smelter",
      text = "To the desk: the charge is still running. Confirm. To the desk: it is still running. Confirm. To the "
        .. "desk: please confirm. Answer, after four minutes: confirmed. The signature has been scraped off, recently.",
    },
  },
  failures = {},
}
