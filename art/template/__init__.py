"""The models and sounds of the game that `scraplight new` writes."""
