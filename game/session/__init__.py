"""A game being played, and everything that is stored for the player: saves, replays, squads and settings."""
