"""New missions from a seed: a site, a plot and its opposition, written as a Tiled map."""
