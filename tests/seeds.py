"""Seeds whose deals the tests rely on."""

KNOWN_HAND = 97
"""An easy game of ten rounds opens with the hand 1 2 3 8, and the target 9."""
