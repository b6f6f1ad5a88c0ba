"""/mock: choosing a mock interview's questions, and looking back at one. `core.rounds.mock` runs it."""
