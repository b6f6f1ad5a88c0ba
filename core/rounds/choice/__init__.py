"""A multiple-choice question: one tap, marked by its key."""
