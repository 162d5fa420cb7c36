"""New missions from a seed: a site, a plot, and the games that vet them."""
