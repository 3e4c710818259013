"""Weapons, utilities, lamps and what they leave on the field."""
