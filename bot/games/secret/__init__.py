"""Guess the secret: find one word on a board from counts of matching letters."""
