"""How the solvers' answers are put into words, for hints and for `!solve`."""
