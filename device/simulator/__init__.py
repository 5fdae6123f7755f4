"""The desktop table: the real daemon and drivers, on mock pins."""
