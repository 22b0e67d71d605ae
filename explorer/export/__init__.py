"""Pictures to take away: SVG, PNG, PDF, GIF and handouts."""
