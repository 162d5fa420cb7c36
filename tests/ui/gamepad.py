from tools.gamepad import DOWN, LEFT, RIGHT, UP, A, B, Gamepad, X, Y

__all__ = ["DOWN", "LEFT", "RIGHT", "UP", "A", "B", "Gamepad", "X", "Y"]
