"""The main menu, the pause, and the menus that open from them."""
