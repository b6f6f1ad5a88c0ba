"""Spoken answers. `audio`, `conversion` and `whisper` load heavy libraries, and are imported in the worker only."""
