"""USB buttons: what is plugged in, and what its keys mean."""
