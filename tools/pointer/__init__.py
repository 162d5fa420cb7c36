"""A player that gives every order of every mode by clicking what is drawn, and reports what it cannot give."""
