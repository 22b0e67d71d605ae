"""The one clock behind every deadline and delay, so that a test can put its own in its place."""

from collections.abc import Callable
from time import perf_counter

now: Callable[[], float] = perf_counter  # in seconds
