scraplight_folder(bot USES robots)
