"""The solo run: a gamebook, its sheet and its two kinds of combat."""
