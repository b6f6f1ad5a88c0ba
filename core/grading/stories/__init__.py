"""Judges a behavioural answer on its structure and evidence: never on whether it is true, or the person likeable."""
