"""Deep dives as the table sees them."""
