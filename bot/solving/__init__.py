"""What `solve` does beyond one piece of advice: comparing solvers, and following a terminal."""
