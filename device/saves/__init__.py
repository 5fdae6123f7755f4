"""Saved games, records and menu choices, in one SQLite file. See docs/saves-internals.md."""
