"""Runs a native program with no network, no new processes, and only the files that it is allowed. Linux only."""
