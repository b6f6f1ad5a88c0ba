"""The plan that a date makes: a daily quota before the interview, and a debrief after it."""
