"""Backups: saves, people and settings in one file. It is imported only when there is work."""
