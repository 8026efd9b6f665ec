"""Builders for the value rules of patterns/actions."""

from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.types import Ahead, Amount


def undated(parts: Parts) -> Built:
    return "<time>", Ahead()


def patch_strength(parts: Parts) -> Built:
    (amount,) = parts.all(Amount)
    return ("<patch_strength>", amount) if amount.low in map(float, parts.gives.split()) else None


BUILDERS: dict[str, Builder] = {builder.__name__: builder for builder in (undated, patch_strength)}
