"""Num Win: `referee` for real cards, and `screen` with none."""
