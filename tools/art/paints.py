"""The paint rack that the sculpts share."""

from tools.art.sculpt import Paint

TEAM = {"ronin": "#2FD8FF", "razor": "#F062F5", "splicer": "#FFC53D", "sawbones": "#5BF08F"}
HSEC = "#FF4538"
PINK = "#FF4FA3"
CYAN = "#35E0FF"
AMBER = "#FFB23E"
GREEN = "#4DFFA6"
VIOLET = "#A77BFF"

BLACK = Paint("#2B2D3C", gloss=0.4)
GUN = Paint("#4E566B", metal=0.6)
STEEL = Paint("#A5B2C6", metal=1)
BRASS = Paint("#D0A04A", metal=1)
LEATHER = Paint("#74482E", gloss=0.2)
WHITE = Paint("#CDD3DC", gloss=0.5)
CONCRETE = Paint("#8B8E98", grime=1.2)
DARK = Paint("#23263A", edge=0.6)
HAZARD = Paint("#E5B52E", grime=0.8)
GLASS = Paint("#1B3550", gloss=0.45, metal=0.3, edge=0)
WOOD = Paint("#A87B48", grime=0.7)
SHELL = Paint("#B4BDD0", gloss=0.4, grime=0.3)
PANEL = Paint("#6C7898", gloss=0.3, grime=0.5)
SLATE = Paint("#39415E", gloss=0.3, edge=0.8)
VENEER = Paint("#96684A", gloss=0.3, grime=0.4)
RED_LAMP = Paint(HSEC, emit=1)
EMBER = Paint("#FFB04A", emit=1)
RED = Paint("#D8352E", gloss=0.6)
CRIMSON = Paint("#C42A2C", gloss=0.8)
IVORY = Paint("#DAD5CC", gloss=0.6)
GOLD = Paint("#E8B830", metal=0.6)
