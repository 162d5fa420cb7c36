"""What one mode may ask of another, and what it gets back. Modes know each other only through this."""
