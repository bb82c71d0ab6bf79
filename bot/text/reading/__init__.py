"""The steps by which lists and clues are read from text. Each is linear in its input."""
