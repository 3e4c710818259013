"""Hulls, chassis, engines and eyes."""
