"""The screens of each mode."""
