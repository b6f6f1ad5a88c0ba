"""System design rounds: a case, worked through in stages."""
