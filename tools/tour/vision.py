"""Colours as they look with each kind of dichromacy.

The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity, which act on linear RGB.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

VISIONS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}


def seen_with(vision: str, rgb: ArrayLike) -> NDArray[np.uint8]:
    """Colours as a dichromat sees them. The last axis of `rgb` holds sRGB bytes."""
    shares = np.asarray(rgb, dtype=np.float32) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    mixed = np.clip(linear @ np.array(VISIONS[vision], dtype=np.float32).T, 0, 1)
    encoded = np.where(mixed <= 0.0031308, mixed * 12.92, 1.055 * mixed ** (1 / 2.4) - 0.055)
    return np.asarray((encoded * 255).round(), dtype=np.uint8)
