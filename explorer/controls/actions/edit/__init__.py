"""What the commands of the lesson editor do."""
