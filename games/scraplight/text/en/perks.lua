-- By the names in scripts/perks.lua.

return {
  vent = { name = "Vent", about = "Your chassis move sheds 40 heat." },
  shockwave = { name = "Shockwave", about = "Your chassis move ends by stunning enemies close by." },
  ["quick-boot"] = { name = "Quick boot", about = "Broken parts come back in 3 seconds, not 8." },
  scavenger = { name = "Scavenger", about = "Scrap also cools you and restores energy." },
  ["last-spark"] = { name = "Last spark", about = "Near death, mend and stun all around. Once a checkpoint." },
  flashover = { name = "Flashover", about = "An enemy killed in the light hurts those beside it." },
  ambush = { name = "Ambush", about = "A kill from the dark readies your chassis move." },
  ["sticky-flares"] = { name = "Sticky flares", about = "Flares cling to the first enemy that they pass." },
  ["solar-skin"] = { name = "Solar skin", about = "While you are Lit, you mend and recharge." },
  ["cold-running"] = { name = "Cold running", about = "In the dark, you cool far faster." },
  backdraft = { name = "Backdraft", about = "Overheating blasts the enemies around you." },
  ["field-fit"] = { name = "Field fit", about = "Salvaging a part mends a fifth of your hull." },
}
