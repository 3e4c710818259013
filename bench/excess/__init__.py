"""Games that each go just past one limit, for bench/limits.py."""
