"""What we measure against: the Mission Pinball Framework, and the floor of our libraries."""
