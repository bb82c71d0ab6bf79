"""Wordspar apart from its chat interface: games, storage, services and the command line."""

__version__ = "0.4.0"
