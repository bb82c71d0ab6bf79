"""`!config`: a server's settings, typed or on a panel."""
