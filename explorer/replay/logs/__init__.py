"""Playing a program's log as a search, once `marking/logs` has judged it."""
