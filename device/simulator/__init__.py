"""The desktop simulator: the real daemon and drivers on mock pins, in a window or a terminal."""
