"""Tap & Boom: mental arithmetic against a fuse."""
