"""The moves that the crew makes between jobs."""
