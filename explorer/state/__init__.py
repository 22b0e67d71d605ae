"""What the user is doing: edits, time travel, scenes and lessons. No window."""
