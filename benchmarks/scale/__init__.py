"""The bot under load and at size: `python -m benchmarks.scale`. docs/develop/measurements.md gives the method."""
