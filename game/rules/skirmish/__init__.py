"""The miniatures game. Comments cite its rules by number; docs/rules/skirmish.md has them all."""
