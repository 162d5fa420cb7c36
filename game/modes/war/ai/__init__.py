"""The computer's generals."""
