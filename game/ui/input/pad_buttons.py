"""What each button of a gamepad does, and what it is called."""

import pygame

from game.translation import tr_later

A = pygame.CONTROLLER_BUTTON_A
B = pygame.CONTROLLER_BUTTON_B
Y = pygame.CONTROLLER_BUTTON_Y
START = pygame.CONTROLLER_BUTTON_START
BINDINGS = {
    pygame.CONTROLLER_BUTTON_X: "next agent",
    Y: "ping",
    pygame.CONTROLLER_BUTTON_BACK: "confirm",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "end activation",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "frame",
}
NAMES = {
    "select": "A",
    "back": "B",
    "next agent": "X",
    "ping": "Y",
    "confirm": tr_later("View"),
    "menu": tr_later("Start"),
    "end activation": "L3",
    "frame": "R3",
    "zoom out": "LT",
    "zoom in": "RT",
}
"""The button that works each binding. Any other is reached by the D-pad or the radial menu."""
BUMPERS = {pygame.CONTROLLER_BUTTON_LEFTSHOULDER: -1, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 1}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: -1, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 1}
DIRECTIONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
}
