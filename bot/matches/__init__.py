"""Matches of any game: starting, finding, ending, scoring and erasing them."""
