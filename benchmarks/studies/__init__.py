"""Design studies: the measurements behind the deals, solvers and scoring."""
