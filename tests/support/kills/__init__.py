"""kill -9 during play, and the audit after it: for a quick test and for a long benchmark."""
