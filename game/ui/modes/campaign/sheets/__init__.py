"""The sheets that lie over the safehouse, each asking or telling one thing."""
