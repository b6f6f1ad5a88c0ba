"""Tells what a learner's message is doing: answering, asking, requesting, thinking aloud or chatting."""
