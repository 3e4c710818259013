scraplight_folder(robots USES world)
