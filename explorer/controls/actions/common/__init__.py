"""What the commands of every screen do."""
