"""`check_many` beside the `tower_of_hanoi` scorer of reasoning-gym, on the same answers, a thread each."""

import random
import statistics
import time
from collections.abc import Callable

import hanoi_core as hanoi
import reasoning_gym
from measure import expect

ANSWERS = 20_000
ROUNDS = 7


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def main() -> None:
    dataset = reasoning_gym.create_dataset("tower_of_hanoi", size=ANSWERS, seed=1)
    entries = list(dataset)
    draw = random.Random(1)
    cases = []
    for entry in entries:
        lines, facts = entry["answer"].split("\n"), entry["metadata"]
        if draw.random() < 0.5:
            del lines[draw.randrange(len(lines))]
        puzzle = {
            "disks": facts["num_disks"],
            "pegs": facts["num_pegs"],
            "from": facts["start_peg"],
            "to": facts["target_peg"],
        }
        cases.append(puzzle | {"answer": "\n".join(lines)})

    def theirs() -> list[float]:
        return [
            dataset.score_answer(case["answer"], entry) for case, entry in zip(cases, entries, strict=True)
        ]

    def ours() -> list[hanoi.Verdict]:
        return hanoi.check_many(cases, threads=1)

    expect(
        [verdict.solved for verdict in ours()], [score == 1 for score in theirs()], "which answers are solved"
    )
    times = [(seconds(ours), seconds(theirs)) for _ in range(ROUNDS)]
    our_time, their_time = (statistics.median(side) for side in zip(*times, strict=True))
    print(f"{ANSWERS} answers: check_many {our_time:.3f} s, reasoning-gym {their_time:.3f} s")
    print(f"{their_time / our_time:.1f} times as fast")


if __name__ == "__main__":
    main()
