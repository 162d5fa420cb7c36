"""Written by `tools.bake_tables`. Do not edit."""

VETTED = {1: (0, 0), 2: (0, 0), 3: (0, -4), 4: (0, 0)}
"""By seed, the layout and the pressure that vetting keeps for each of the campaign's generated jobs."""
FINGERPRINT = "43ac3e0f2b843d03"
