"""The cache for results and pictures that serve one table or screen. All are emptied when it changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from cachetools import LRUCache, cached

T = TypeVar("T")
_clearers: list[Callable[[], object]] = []


def scene_cache(
    size: int, size_of: Callable[[Any], int] | None = None
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Keep the latest `size` results of a function, or with `size_of` the latest whose sizes add up to that."""

    def decorate(function: Callable[..., T]) -> Callable[..., T]:
        wrapped = cached(LRUCache(size, size_of))(function) if size_of else lru_cache(maxsize=size)(function)
        _clearers.append(wrapped.cache_clear)
        return wrapped

    return decorate


def clear_scene_caches() -> None:
    for clear in _clearers:
        clear()
