"""The one loop of both front ends: input comes in, time passes, and shapes go out."""
