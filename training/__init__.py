"""Teaches the local grader's cross-encoder to mark answers. Nothing here is needed to run the coach."""
