"""The real bot over the loopback, through faults that last for hours."""
