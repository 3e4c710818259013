"""Ground, and what lies flat on it."""
