"""What the box is doing. Pure: no clock, no thread, no I/O."""
