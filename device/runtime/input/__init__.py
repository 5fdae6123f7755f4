"""From raw edges to presses, holds and races."""
