"""The renderers, which turn a `Picture` into pixels: `small` for the OLED, `large` for a TV."""
