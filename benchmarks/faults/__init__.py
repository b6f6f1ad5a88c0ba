"""Learners on two `coach serve` processes while everything around them fails. See docs/develop/faults.md."""
