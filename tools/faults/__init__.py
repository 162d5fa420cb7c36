"""Hunting for crashes, stalls and dead ends: bots in the rules, and a monkey at the window."""
