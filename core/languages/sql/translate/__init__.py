"""Rewrites MySQL and PostgreSQL queries for SQLite.

sqlglot only parses. Each construct is then written out by a rule that knows its operands' types, and one with no
rule is unsupported, so nothing reaches SQLite on the chance that it means the same there.
"""
