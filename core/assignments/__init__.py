"""/assign: work that an admin sets for a class, and that its members do privately."""
