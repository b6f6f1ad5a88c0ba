"""The assistant: turns what is typed outside a round into what a command would do."""
