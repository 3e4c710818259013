"""The sounds and music of the robots' game. Each effect's file is named after its function."""
