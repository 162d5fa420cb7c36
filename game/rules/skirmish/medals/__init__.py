"""Medals, which are ours: three ways of winning that each mission asks for. No rule of play reads them."""
