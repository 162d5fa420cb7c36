"""Float images: compositing and saving."""

from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from tools.art.render import WASH, blur
from tools.art.sculpt import Array


def over(top: Array, bottom: Array) -> Array:
    return top + bottom * (1 - top[..., 3:])


def outlined(image: Array, strength: float, pixels: int = 1) -> Array:
    """Slip a dark keyline under a premultiplied image."""
    alpha = image[..., 3:]
    grown = np.max([np.roll(alpha, step, axis) for step in (-pixels, pixels) for axis in (0, 1)], 0)
    return over(image, np.append(WASH * 0.6, 1) * grown * strength)


def bloomed(image: Array, glow: Array, radius: float) -> Array:
    """Add the emitters' halo, as coverage too, so that one ordinary blit draws both."""
    halo = blur(glow, radius) * 0.35 + blur(glow, radius * 3) * 0.6
    alpha = np.clip(image[..., 3:] + halo.max(2, keepdims=True) * (1 - image[..., 3:]), 0, 1)
    return np.dstack([np.minimum(image[..., :3] + halo, alpha), alpha])


def reduced(image: Array, ratio: float) -> Array:
    size = round(image.shape[1] * ratio), round(image.shape[0] * ratio)
    channels = (Image.fromarray(channel.astype(np.float32)) for channel in np.moveaxis(image, 2, 0))
    return np.dstack([np.asarray(channel.resize(size, Image.Resampling.HAMMING)) for channel in channels])


def shadow_image(shadow: Array) -> Array:
    # Coarse steps are invisible in a soft shadow and halve its file.
    alpha = np.round(shadow * 40) / 40
    return np.dstack([alpha * WASH * 0.4, alpha])


def save(image: Array, path: Path) -> None:
    """Write a premultiplied RGBA image as a PNG or, at a fifth of the size and a slight loss, as a WebP."""
    alpha = image[..., 3:]
    straight = np.dstack([image[..., :3] / np.maximum(alpha, 1e-4), alpha]) * (alpha > 0.008)
    data = (np.clip(straight, 0, 1) * 255 + 0.5).astype(np.uint8)
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".webp":
        # `exact` keeps clear pixels black, or their colour would bleed in when the picture is scaled.
        Image.fromarray(data).save(path, quality=86, alpha_quality=70, exact=True)
    else:
        pygame.image.save(pygame.image.frombytes(data.tobytes(), data.shape[1::-1], "RGBA"), path)
