"""Written by `tools.bake_tables`. Do not edit."""

VETTED = {1: (0, -2), 2: (0, 0), 3: (2, 0), 4: (0, 0)}
"""By seed, the layout and the pressure that vetting keeps for each of the campaign's generated jobs."""
FINGERPRINT = "75e40b9e4444eca3"
