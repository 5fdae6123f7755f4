"""Saves, people and settings in one file. A box that finds no new one reads none of this code."""
