"""A screenshot of every screen and pointer state: `python -m tools.tour FOLDER`."""
