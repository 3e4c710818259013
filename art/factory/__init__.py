"""The factory: floors, walls and machines on a grid of 4 m."""
