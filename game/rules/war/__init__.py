"""Open war: the hex wargame of action points and heat."""
