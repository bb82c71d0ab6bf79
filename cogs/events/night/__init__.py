"""The game night: an event each week that needs no organiser, and its monthly championship."""
