"""The devices. They know nothing of games, and report their faults instead of raising."""
