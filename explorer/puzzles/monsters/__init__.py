"""Kill every monster with the fewest fireballs: online-judge problem FZU 1686."""
