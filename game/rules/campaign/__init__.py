"""The campaign: its jobs, and the downtime between them (C1-C28, C43, C44)."""
