"""Mock interviews: rounds of any kind against the clock, with all feedback held for one scorecard."""
