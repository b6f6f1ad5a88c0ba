"""Labelled answers for the local grader to learn from. Nothing here is needed to run the coach."""
