from tools.driver import FRAME, Driver

__all__ = ["FRAME", "Driver"]
