"""The factory: floors, walls and machines on a grid."""

CELL = 4.0  # metres
