"""Other people's work: their programs, and the logs that those print."""
