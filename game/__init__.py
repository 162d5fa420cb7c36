"""A desktop adaptation of Patrick Todoroff's co-op cyberpunk miniatures game."""

TITLE = "HARDWIRED"
__version__ = "0.2.0"
