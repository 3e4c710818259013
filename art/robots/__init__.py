"""Hulls, chassis and engines."""
