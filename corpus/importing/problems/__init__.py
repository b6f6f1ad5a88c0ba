"""Coding problems in YAML or JSON, read leniently."""
