"""The rule sets. No mode imports another."""
