"""Num Win: build a combo of five cards with the fewest points."""
