"""The deep dive: a hack played as a tile-laying race against the clock."""
