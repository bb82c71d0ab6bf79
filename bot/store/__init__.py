"""All SQL. Knows neither Discord nor the rules of any game."""
