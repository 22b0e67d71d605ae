"""The standard streams, the progress line and the exit statuses."""
