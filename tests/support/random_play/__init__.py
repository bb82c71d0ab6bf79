"""A state machine that plays every game at random, and what must hold after each step."""
