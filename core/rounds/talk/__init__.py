"""Conversation around a round of any kind: whatever a learner says that is no answer."""
