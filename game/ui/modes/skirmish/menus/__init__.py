"""The screens before a mission: the briefing, squads, gear and players."""
