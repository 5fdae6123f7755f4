"""The few calls to the operating system that several services need. It knows nothing of games."""
