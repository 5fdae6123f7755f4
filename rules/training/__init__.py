"""Training: a ladder of puzzles for one person, which follows how well they do."""
