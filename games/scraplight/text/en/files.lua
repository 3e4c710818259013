-- About profiles and checkpoints that cannot be used, and about erasing.

return {
  profile = { unusable = "This profile is damaged", newer = "This profile is from a newer version" },
  records = { unusable = "The arena's records are damaged", newer = "The arena's records are from a newer version" },
  checkpoint = { unusable = "The checkpoint cannot be loaded", newer = "The checkpoint is from a newer version" },
  causes = {
    unusable = "Its file is broken, or needs something that is gone. The game will not write over it.",
    newer = "Update the game to go on from it. This version will not write over it.",
  },
  has_backup = "There is a backup from just before.", no_backup = "There is no backup that can be used.",
  restore = "RESTORE THE BACKUP", load_backup = "LOAD THE BACKUP", restart = "START THE MISSION AGAIN",
  start_over = "START FROM NOTHING", back = "BACK",
  restart_heading = "Start the mission again?", restart_text = "Your checkpoint in it goes.",
  unsaved = { checkpoint = "Go to the last checkpoint?", garage = "Go to the garage?", title = "Go to the main menu?" },
  unsaved_text = "You lose what you have done since the last checkpoint.", drop = "GO ANYWAY",
  erase_heading = "Erase this profile?", erase_text = "All its progress goes. This cannot be undone.",
  erase = "ERASE IT",
}
