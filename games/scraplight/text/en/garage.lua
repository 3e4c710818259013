return {
  deploy = "DEPLOY", test = "TEST DRIVE", leave_test = "Back to the garage",
  slots = {
    hull = "Hull", chassis = "Chassis", engine = "Engine", weapon = "Weapon", utility = "Utility", lamp = "Lamp",
    main = "Main weapon",
  },
  empty = { name = "Empty", about = "An empty slot weighs nothing and draws no energy." },
  about_main = "The main weapon has a trigger to itself. The others fire together.",
  presets = {
    starter = { name = "Starter", about = "A trooper on legs. It leaps low cover and has a gun for each range." },
    ghost = { name = "Ghost", about = "Fast, frail and hard to see. Cut enemies apart from behind." },
    lamplighter = { name = "Lamplighter", about = "Floods the yard with light, then stuns whatever it shows." },
    bulldozer = { name = "Bulldozer", about = "Slow, loud and armoured, with the heaviest guns in the yard." },
  },
  about_difficulty = {
    easy = "A gentler yard, for learning how light and parts work.",
    normal = "The yard as it is meant to be played.",
    hard = "For those who know where the shadows are.",
  },
  figures = {
    health = "Hull", armour = "Armour", speed = "Speed", damage = "Damage/s", range = "Range",
    mass = "Mass", energy = "Energy", heat = "Heat",
  },
  rate = "%+d/s",
  -- By the rule that a build breaks.
  refusals = {
    hull = "It needs a hull", chassis = "It needs a chassis", engine = "It needs an engine",
    slots = "No slot is free for it", size = "Too large for the slot",
    mass = "Too heavy for the chassis", energy = "The engines cannot power it",
  },
  remedies = {
    mass = "Over by %d: take a part off, or fit a stronger chassis.",
    energy = "Short by %d: take a part off, or fit a stronger engine.",
  },
}
