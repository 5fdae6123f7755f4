"""What makes the kit and a release. None of it is installed."""
