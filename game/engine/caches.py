"""Caches that serve one table or screen, and can all be emptied at once when another takes its place."""

from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from typing import TypeVar

T = TypeVar("T")
_emptiers: list[Callable[[], object]] = []


def scene_cache(size: int) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """`lru_cache`, but for `forget`."""

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        cached = lru_cache(maxsize=size)(function)
        on_scene_change(cached.cache_clear)
        return cached

    return decorate


def on_scene_change(empty: Callable[[], object]) -> None:
    _emptiers.append(empty)


def forget() -> None:
    for empty in _emptiers:
        empty()
