"""The rows of controls round the panels."""
