"""The scenes that every game shares: who plays, the lesson, the standings and the podium."""
