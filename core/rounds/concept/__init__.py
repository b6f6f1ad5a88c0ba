"""A concept question: answered in words, and graded against its key points."""
