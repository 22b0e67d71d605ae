"""Reading and writing the user's files, so that no work is lost."""
