"""What the benchmarks of the real process share."""
