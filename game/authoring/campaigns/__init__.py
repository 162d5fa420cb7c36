"""Reads campaigns from TOML files. docs/campaigns.md is the format's manual."""
