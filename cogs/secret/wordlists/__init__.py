"""`!wordlist`: a server's own words for guess the secret."""
