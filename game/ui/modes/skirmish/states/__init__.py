"""What the pointer means, one state at a time."""
