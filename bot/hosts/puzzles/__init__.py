"""Rated puzzles, of any game."""
