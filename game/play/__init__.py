"""What surrounds a match: the content library, the sitting at the table, and bot runs."""
