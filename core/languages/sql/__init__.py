"""Runs a learner's query, in their dialect, on a guarded SQLite database.

The engine blocks and caps SQLite's memory for the whole process, so call `judge` in a child that has a deadline.
"""
