"""The SQLite database: its connections, its migrations and the queries that features share."""
