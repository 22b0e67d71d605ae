"""The search you watch. Read it in this order: problem, links, events, search, exact, minimum."""
