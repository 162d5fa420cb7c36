"""Written by `tools.bake_tables`. Do not edit."""

DIVE_WINS = ((54, 78, 92, 99, 100), (38, 65, 86, 98, 100), (24, 49, 72, 94, 100), (20, 32, 53, 73, 92))
"""By security, the expert bot's wins in a hundred at each of MEASURED_CYCLES."""
FINGERPRINT = "6d0fd7a712e6e937"
