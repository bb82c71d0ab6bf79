"""The steps by which `bot.words` and `bot.puzzles` read text. Each is linear in its input."""
