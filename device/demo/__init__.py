"""Games that play themselves, through the real buttons' logic and scenes, on a virtual clock."""
