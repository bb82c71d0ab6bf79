"""The real bot on a simulated server. Nothing here knows a command."""
