"""The missions' maps."""
