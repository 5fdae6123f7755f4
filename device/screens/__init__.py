"""A picture -> pixels: `small` for the OLED, and `large` for a TV."""
