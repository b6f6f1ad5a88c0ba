"""/stories: the stories that a learner chooses to keep, for behavioural rounds."""
