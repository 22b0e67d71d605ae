"""What the user has open. Each screen has a package, with its own state and its own commands."""
