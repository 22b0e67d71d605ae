"""Moved to explorer.jobs."""

from explorer.jobs import Job, Runner

InlineRunner = Runner

__all__ = ["InlineRunner", "Job", "Runner"]
