"""Coding problems that an LLM writes for a company and a round, and that are proved before they are served."""
