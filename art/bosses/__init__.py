"""The bosses of the campaign."""
