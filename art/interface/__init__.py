"""The pictures of the HUD and the menus."""
