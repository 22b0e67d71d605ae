"""A program's log as a source of events. `marking/logs` has judged it by then."""
