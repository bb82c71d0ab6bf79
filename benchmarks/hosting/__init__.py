"""What the benchmarks of the real process share: `kills`, `load` and `scores`."""
