"""The miniatures game. Comments cite its rules by number; docs/rules.md has them all."""
