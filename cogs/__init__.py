"""The chat interface: commands, controls and the wording of every message."""
