"""The plain values that the package gives back. All of them can be pickled."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from . import _native

Proof = Literal["proven", "presumed", "unknown"]


def brief(count: int) -> str:
    """Python refuses to write out a number of thousands of digits."""
    return str(count) if count.bit_length() <= 128 else f"about 2**{count.bit_length()}"


class NoRouteError(Exception):
    """It is proven that the goal cannot be reached."""


class LimitError(Exception):
    """The memory or the time ran out. The message gives the bounds that were found."""


class IllegalMoveError(ValueError):
    """A move is refused. `reason` is a code such as `larger_on_smaller`, as in a verdict."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[1])


class UnprovenWarning(UserWarning):
    """A bare length is not proven to be the least."""


class Move(NamedTuple):
    """One disk going from one peg to another. Disk 1 is the smallest."""

    disk: int
    source: str
    target: str

    def __str__(self) -> str:
        return _native.MOVE_SENTENCE.format_map({"disk": self.disk, "from": self.source, "to": self.target})


@dataclass(frozen=True)
class Position:
    """Where the disks are. As a string it is a peg for each disk, disk 1 first."""

    stacks: tuple[tuple[int, ...], ...]
    letters: str
    peg_names: tuple[str, ...]

    def __str__(self) -> str:
        return self.letters

    def _repr_svg_(self) -> str | None:
        """The picture that a notebook shows."""
        return _native.draw(self.stacks, self.peg_names)


@dataclass(frozen=True)
class Hint:
    """The best next move, or None at the goal; why; and the moves left, that one included."""

    move: Move | None
    reason: str
    remaining: int
    proof: Proof

    def __repr__(self) -> str:
        remaining = brief(self.remaining)
        return (
            f"Hint(move={self.move!r}, reason={self.reason!r}, remaining={remaining}, proof={self.proof!r})"
        )


@dataclass(frozen=True)
class Exploration:
    """The positions that can be reached, the distance of the furthest, and how many are at each distance."""

    positions: int
    radius: int
    layers: tuple[int, ...]


@dataclass(frozen=True)
class Trial:
    """What came of following steps for one size: the legal moves made, and the step where it ended."""

    disks: int
    outcome: Literal[
        "shortest", "longer", "wrong_peg", "unfinished", "illegal", "no_move", "never_stops", "unclear"
    ]
    moves: int
    step: int


@dataclass(frozen=True)
class Report:
    """What came of following steps for each size. As a string it is what a teacher would say."""

    works: bool
    shortest: bool
    cases: tuple[Trial, ...]
    message: str

    def __bool__(self) -> bool:
        return self.works

    def __str__(self) -> str:
        return self.message
