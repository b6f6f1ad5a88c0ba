"""The plan: each day's mix, the placement round, and a debrief after an interview."""
