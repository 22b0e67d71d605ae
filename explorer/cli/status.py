"""The exit statuses."""

ANSWERED = 0
BAD_INPUT = 2
UNKNOWN = 3
INTERRUPTED = 130
