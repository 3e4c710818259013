return {
  -- By the state of a profile that has no campaign to show.
  conditions = { missing = "New game", unusable = "Damaged", newer = "From a newer version" },
  complete = "Campaign complete", erase = "ERASE",
  mission = "MISSION %d", numbered = "Mission %d: %s",
  tabs = { missions = "MISSIONS", garage = "GARAGE", ranks = "UPGRADES", perks = "PERKS" },
  briefing = "BRIEFING", anew = "START AGAIN", ending = "ENDING", go_on = "CONTINUE",
  scrap = "Scrap", experience = "Experience", side_goals = "Side goals", logs = "Logs",
  rewards = "PARTS TO WIN", best = "YOUR BEST", new = "NEW", fitted = "fitted",
  abandons = "This drops your checkpoint in mission %d.",
  won = "MISSION COMPLETE", failed = "MISSION FAILED",
  unlocked = "NEW IN THE GARAGE", resuming = "Back to the checkpoint",
  -- What a rank does, by the kind of part.
  ranks = {
    hull = "Each rank adds a fifth to its health.",
    chassis = "Each rank adds a fifth to its load and health, and its move is ready sooner.",
    engine = "Each rank adds a fifth to its energy, cooling and health.",
    weapon = "Each rank adds a fifth to its damage and health.",
    utility = "Each rank adds a fifth to its health, and to any cooling, repair, pull or rate.",
    lamp = "Each rank adds a fifth to its health, and to any dazzle.",
  },
  top_rank = "It has all its ranks.",
  perk_cost = "Your next perk costs %d experience", all_perks = "You have every perk",
  no_map = "Nobody has surveyed this place.",
  legend = { player = "You", goal = "Goal", side_goal = "Side goal", live = "Breaker, on", dead = "Breaker, off" },
}
