"""The command's benchmarks. Each asserts its answer, and runs in turn with its baseline."""

import argparse
import json
import os
import random
import string
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import Run, expect, median, row, run

ROOT = Path(__file__).parent.parent
HANOI = os.environ.get("HANOI", str(ROOT / "target/release/hanoi"))
FIXTURES = ROOT / "crates/hanoi-core/tests/library/fixtures"


def in_turn(rounds: int, *commands: Callable[[], Run]) -> list[Run]:
    return [
        median(list(runs))
        for runs in zip(*([command() for command in commands] for _ in range(rounds)), strict=True)
    ]


def fixture(name: str) -> list[list[str]]:
    return [line.split() for line in (FIXTURES / name).read_text().splitlines() if line and line[0] != "#"]


def size(command: list[str]) -> int:
    return int(run(["wc", "-c"], source=command).output)


def printing(built: Path) -> None:
    def piped(*command: str) -> Callable[[], Run]:
        return partial(run, list(command), through_cat=True)

    textbook, printf = [HANOI, "solve", "26", "--format", "textbook"], [str(built / "printf"), "26"]
    expect(
        run(["cksum"], source=textbook).output, run(["cksum"], source=printf).output, "the text of 26 disks"
    )
    length = size(textbook)
    ours, zeros = in_turn(7, piped(*textbook), piped(str(built / "writer"), str(length)))
    row("solve 26 --format textbook, beside writer.c", ours, zeros)
    ours, theirs = in_turn(3, piped(*textbook), piped(*printf))
    row("  beside printf", ours, theirs)
    others = [["--format", name] for name in ("text", "judge", "triples", "csv", "jsonl", "pddl")]
    for options in [*others, ["--json"], ["--template", "{move}. {disk}: {from} to {to}"]]:
        command = [HANOI, "solve", "26", *options]
        other, ours = in_turn(5, piped(*command), piped(*textbook))
        row(f"  {' '.join(options)[:20]}, per byte of textbook", other, ours, size(command) / length)


def sizes(built: Path) -> None:
    draw = random.Random(1)
    for name in ("start", "goal"):
        (built / name).write_text("".join(draw.choices("ABC", k=1_000_000)))
    there, back = (
        [HANOI, "distance", "--from", f"@{built / a}", "--to", f"@{built / b}"]
        for a, b in (("start", "goal"), ("goal", "start"))
    )
    forward, backward = in_turn(5, partial(run, there), partial(run, back))
    expect(forward.output, backward.output, "a million disks, there and back")
    row("distance, a million disks", forward)
    for disks in ("14", "16"):
        verified = run([HANOI, "verify", disks, "--json"])
        expect(json.loads(verified.output)["holds"], True, f"verify {disks}")
        row(f"verify {disks}", verified)


def checking(built: Path) -> None:
    listed = built / "moves.txt"
    numbered = ["--template", "{move}. Move disk {disk} from {from} to {to}"]
    forms = {name: ["--format", name] for name in ("textbook", "triples", "jsonl")} | {"numbered": numbered}
    for name, options in forms.items():
        with listed.open("w") as file:
            subprocess.run([HANOI, "solve", "22", *options], stdout=file, check=True)
        checked, printf = in_turn(
            9,
            partial(run, [HANOI, "check", "--disks", "22", "--json", str(listed)]),
            partial(run, [str(built / "printf"), "22"], through_cat=True),
        )
        expect(json.loads(checked.output)["verdict"], "optimal", "check")
        row(f"check 22 disks, {name}, beside printf", checked, printf)

    hostile = {
        "prose": "Move the disks from A to C, then 1 2 3 [4] (5) or -> so.\n",
        "short lists": "moves = [[1,0,2],[2,0,1]]\nNo, again:\n",
        "answer blocks": "<answer>A->B</answer> <answer>\n",
        "long lines": "from A to [1, " * 90 + "]" * 90 + " A->B," * 5000 + "\n",
        "headings": "## Step 1\n1. A -> B\n\nTo verify: 1 2\n",
        "stacks": "A: [3, 2]\nB: [1]\nPeg 1: 1 2 3 4 5 6\n",
    }
    for name, unit in hostile.items():
        timed = []
        for megabytes in (10, 1):
            listed.write_text(unit * (megabytes * 1_000_000 // len(unit)))
            timed.append(in_turn(3, partial(run, [HANOI, "check", "--disks", "3", str(listed)]))[0])
        row(f"check 10 MB of {name}, beside 1 MB", timed[0], timed[1])


def route(start: str, goal: str, *options: str) -> Run:
    """Solves a puzzle, and gives as its output the route's length, once the checker has replayed it."""
    puzzle = ["--from", start, "--to", goal, *options]
    solved = run([HANOI, "solve", *puzzle, "--memory", "8GB"])
    checked = subprocess.run(
        [HANOI, "check", *puzzle, "--json", "--timeout", "0"],
        input=solved.output,
        text=True,
        capture_output=True,
        check=True,
    )
    return Run(solved.seconds, solved.megabytes, str(json.loads(checked.stdout)["moves"]))


def searching(built: Path) -> None:
    bitbfs = str(built / "bitbfs")
    layers = {disks: list(map(int, counts)) for disks, *counts in fixture("four-peg-layers.txt")}
    for disks, rounds in (("16", 5), ("18", 1)):
        ours, theirs = in_turn(
            rounds,
            partial(run, [HANOI, "explore", disks, "--pegs", "4", "--json"]),
            partial(run, [bitbfs, disks]),
        )
        expect(json.loads(ours.output)["layers"], layers[disks], f"explore {disks}")
        row(f"explore {disks}, beside bitbfs", ours, theirs)

    pairs = []
    for start, goal, length in (pair for pair in fixture("four-peg-pairs.txt") if len(pair[0]) == 16):
        digits = [position[::-1].translate(str.maketrans("ABCD", "0123")) for position in (start, goal)]
        pairs.append(
            in_turn(3, partial(route, start, goal, "--pegs", "4"), partial(run, [bitbfs, "16", *digits]))
        )
        expect(pairs[-1][0].output, length, f"{start} to {goal}")
    totals = [
        Run(sum(one.seconds for one in side), max(one.megabytes for one in side), "")
        for side in zip(*pairs, strict=True)
    ]
    row(f"{len(pairs)} pairs of 16 disks, beside bitbfs", totals[0], totals[1])

    draw = random.Random(1)
    five_pegs = [
        route("".join(draw.choices("ABCDE", k=12)), "".join(draw.choices("ABCDE", k=12)), "--pegs", "5")
        for _ in range(10)
    ]
    row("the slowest of 10 pairs, 12 disks on 5 pegs", max(five_pegs, key=lambda one: one.seconds))
    in_a_row = route("A" * 13, "D", "--pegs", "4", "--rules", "linear")
    expect(in_a_row.output, "749", "13 disks in a row")
    row("13 disks along 4 pegs in a row", in_a_row)


def many_pegs(_built: Path) -> None:
    for pegs in (6, 8, 12):
        draw = random.Random(pegs)
        positions = ["".join(draw.choices(string.ascii_uppercase[:pegs], k=14)) for _ in range(20)]
        ends = zip(positions[::2], positions[1::2], strict=True)
        pairs = [route(start, goal, "--pegs", str(pegs)) for start, goal in ends]
        row(f"10 pairs of 14 disks on {pegs} pegs: the median", median(pairs))
        row("  the slowest", max(pairs, key=lambda one: one.seconds))


def proofs(built: Path) -> None:
    baseline = run([str(built / "bitbfs"), "18"])
    on_five = [(20, 5, 111), (21, 5, 127), (22, 5, 143), (23, 5, 159)]
    on_six = [(16, 6, 57), (17, 6, 65), (18, 6, 73), (19, 6, 81)]
    for disks, pegs, length in [*on_five, *on_six, (22, 7, 79)]:
        proven = run(
            [HANOI, "distance", str(disks), "--pegs", str(pegs), "--prove", "--json", "--memory", "20GB"]
        )
        expect(json.loads(proven.output), {"length": str(length), "proof": "proven"}, f"{disks} on {pegs}")
        row(f"prove {disks} disks on {pegs} pegs, beside bitbfs 18", proven, baseline)


def long_searches(_built: Path) -> None:
    for start, goal, length in (pair for pair in fixture("four-peg-pairs.txt") if len(pair[0]) == 20):
        found = route(start, goal, "--pegs", "4")
        if length != "-":
            expect(found.output, length, f"{start} to {goal}")
        row(f"20 disks from {start}: {found.output} moves", found)
    explored = run([HANOI, "explore", "20", "--pegs", "4", "--json", "--memory", "16GB"])
    expect(json.loads(explored.output)["radius"], 294, "explore 20")
    row("explore 20", explored)


def main() -> None:
    groups = {
        "print": printing,
        "sizes": sizes,
        "check": checking,
        "search": searching,
        "pegs": many_pegs,
        "prove": proofs,
        "long": long_searches,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(groups)}; by default all but long")
    arguments = parser.parse_args()
    if "HANOI" not in os.environ:
        subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder)
        for name, flags in (
            ("printf", ["-O2"]),
            ("writer", ["-O2"]),
            ("bitbfs", ["-O3", "-march=native", "-fopenmp"]),
        ):
            subprocess.run(["gcc", *flags, ROOT / f"bench/{name}.c", "-o", built / name], check=True)
        print(f"{'work':<46}{'time':>10} {'memory':>10} {'baseline':>10}   ratio")
        for name in arguments.groups or list(groups)[:-1]:
            groups[name](built)


if __name__ == "__main__":
    main()
