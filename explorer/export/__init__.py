"""Pictures to take away: SVG and PDF files, figures, handouts and homework sheets."""
