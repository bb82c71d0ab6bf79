"""Rules and solvers. Pure: no I/O, clock, asyncio or global randomness."""
