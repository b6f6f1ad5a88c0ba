"""A whiteboard round: code and its explanation together, with no Run button."""
