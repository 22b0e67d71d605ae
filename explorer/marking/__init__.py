"""Other people's work: their programs, the logs that those print, and their homework."""
