"""The props of the junkyard."""
