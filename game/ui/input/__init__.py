"""The mouse, the keyboard and gamepads."""
