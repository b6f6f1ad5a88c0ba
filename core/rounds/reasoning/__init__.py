"""A reasoning round: an approach, code with sample runs, a final submission, two follow-ups and a debrief."""
