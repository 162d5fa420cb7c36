"""The firefight moves and Noise, as the table shows them."""
