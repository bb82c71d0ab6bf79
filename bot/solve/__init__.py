"""Running the solvers for someone: the solver processes, reading positions, and the judge."""
