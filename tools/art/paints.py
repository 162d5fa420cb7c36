"""The paint rack that the sculpts share."""

from tools.art.sculpt import Paint

TEAM = {"ronin": "#2FD8FF", "razor": "#F062F5", "splicer": "#FFC53D", "sawbones": "#5BF08F"}
HSEC = "#FF4538"
PINK, CYAN, AMBER, GREEN, VIOLET = "#FF4FA3", "#35E0FF", "#FFB23E", "#4DFFA6", "#A77BFF"

BLACK, GUN = Paint("#2B2D3C", gloss=0.4), Paint("#4E566B", metal=0.6)
STEEL, BRASS = Paint("#A5B2C6", metal=1), Paint("#D0A04A", metal=1)
LEATHER, WHITE = Paint("#74482E", gloss=0.2), Paint("#CDD3DC", gloss=0.5)
CONCRETE, DARK = Paint("#8B8E98", grime=1.2), Paint("#23263A", edge=0.6)
HAZARD, GLASS = Paint("#E5B52E", grime=0.8), Paint("#1B3550", gloss=0.45, metal=0.3, edge=0)
WOOD = Paint("#A87B48", grime=0.7)
SHELL, PANEL = Paint("#B4BDD0", gloss=0.4, grime=0.3), Paint("#6C7898", gloss=0.3, grime=0.5)
SLATE, VENEER = Paint("#39415E", gloss=0.3, edge=0.8), Paint("#96684A", gloss=0.3, grime=0.4)
RED_LAMP = Paint(HSEC, emit=1)
