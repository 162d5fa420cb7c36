"""The safehouse's floor plan, which its picture and its controls share. Lengths are inches, and y runs north."""

CAMERA = (0.72, 0.8)
"""How far up the picture an inch north takes a point, and an inch of height."""
WINDOW = (-6.0, 6.0, -1.9, 3.7)
"""What the picture shows: left, right, bottom and top."""
WALL = 2.1
STATIONS = (-5.0, -3.0, -1.0, 1.0, 3.0, 5.0)
LOUNGE = (
    (-2.7, -0.75),
    (-0.9, -1.05),
    (0.9, -1.05),
    (2.7, -0.75),
    (-3.8, -1.6),
    (3.7, -1.7),
    (-1.8, -1.9),
    (1.8, -1.9),
)
"""Where each of the crew stands when it has nothing to do."""
LAMPS = (
    (-5.0, 1.9, 1.3, "#FFD9A0"),
    (-3.0, 1.9, 1.3, "#C8F0E0"),
    (-1.0, 1.3, 1.5, "#58A8FF"),
    (1.2, 2.2, 1.4, "#FFB060"),
    (3.7, 2.4, 1.2, "#FF5CA8"),
    (5.0, 1.7, 1.1, "#70E8B0"),
    (0.0, -0.5, 3.0, "#F0C090"),
    (5.0, -0.3, 1.0, "#FFC080"),
)
"""Pools of light on the picture: across, up, radius and colour."""
