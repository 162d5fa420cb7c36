"""How the table shows specialists, triggers and a quiet start."""
