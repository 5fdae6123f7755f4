"""Saved games, records and menu choices, in one SQLite file. docs/saves.md gives the format."""
