"""The home network and the box's own hotspot. The box sends a request to a small root unit."""
