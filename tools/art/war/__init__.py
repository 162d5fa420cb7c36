"""The open war's sculpts."""
