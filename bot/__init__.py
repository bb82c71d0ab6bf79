"""Wordspar apart from its chat interface: games, storage, hosts and the command line."""
