"""The deep dive at a terminal: what the table hands to the dive, and what it does with the result (D31-D39)."""
