"""What all cogs share: the one path from a command or a control to its answer."""
