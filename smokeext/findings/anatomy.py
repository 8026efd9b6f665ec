"""Sorts a mention's anatomical words into places, and words that only describe a place."""

from typing import NamedTuple

from smokeext.engine.syntax import Frame


class Anatomy(NamedTuple):
    heads: list[Frame]
    links: list[tuple[Frame, Frame]]  # (describing word, the head that it describes)


def anatomy_of(frames: list[Frame]) -> Anatomy:
    """Sides and adjectives go with the next noun, and an aspect such as "base" with the organ before it."""
    found = Anatomy([], [])
    waiting: list[Frame] = []
    words = [frame for frame in frames if _is("anatomy", frame)]
    for frame, after in zip(words, [*words[1:], None], strict=False):
        if frame.meaning == "body_aspect":
            if any(one.meaning != "body_position" for one in waiting):
                found.links.extend((frame, head) for head in _close(waiting, found))
            elif found.heads:
                found.links.extend((one, found.heads[-1]) for one in (*waiting, frame))
            else:
                _close([*waiting, frame], found)
            waiting = []
        elif _is("part", frame):
            describes = after is not None and _is("part", after) and after.first == frame.stop  # "lobe bronchus"
            keeps_sides = not describes or frame.meaning == "plain_part"
            found.links.extend((one, frame) for one in waiting if keeps_sides)
            found.heads.extend([] if describes else [frame])
            waiting = ([] if keeps_sides else waiting) + [frame] * describes
        else:
            waiting.append(frame)
    if found.heads and all(frame.meaning == "body_position" for frame in waiting):
        found.links.extend((one, found.heads[-1]) for one in waiting)
    elif waiting:
        _close(waiting, found)
    return found


def _is(trait: str, frame: Frame) -> bool:
    return frame.word is not None and trait in frame.word.traits


def _close(words: list[Frame], found: Anatomy) -> list[Frame]:
    """Picks the heads among words with no noun. Each adjective is a place, and a side describes the next one."""
    own = [frame for frame in words if frame.meaning != "body_position"] or words[-1:]
    for frame in words:
        if frame not in own:
            found.links.append((frame, next((head for head in own if head.first > frame.first), own[-1])))
    found.heads.extend(own)
    return own
