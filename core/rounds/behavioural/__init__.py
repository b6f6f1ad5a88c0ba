"""Behavioural rounds: the learner tells a story, is probed on what it lacks, and gets a debrief."""
