"""Questions that change nothing: odds, threats, distances and totals."""
