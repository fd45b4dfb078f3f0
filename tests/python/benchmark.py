"""Times the module in one thread: Reward beside Python's eval, and searches beside the program.

usage: python tests/python/benchmark.py [PROGRAM]   PROGRAM is the getting100 on the PATH by default.
Each line has a name, the module's processor seconds, the other way's, and the first over the second.
"""

import resource
import subprocess
import sys
from collections.abc import Callable

import getting100

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "getting100"


def processor_time() -> float:
    """That of this process, and of the programs that it has waited for."""
    usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def seconds(work: Callable[[], object]) -> float:
    """The least processor time of five runs."""
    times = []
    for _ in range(5):
        getting100.count("1 _ 1 = 2", jobs=2)  # other limits, so that no run inherits the tables of the last
        start = processor_time()
        work()
        times.append(processor_time() - start)
    return min(times)


def compare(name: str, module: Callable[[], object], other: Callable[[], object]) -> None:
    ours, theirs = seconds(module), seconds(other)
    print(f"{name}\t{ours:.3f}\t{theirs:.3f}\t{ours / theirs:.2f}")


def program(*words: object, rows: str = "") -> None:
    command = [PROGRAM, *map(str, words), "--jobs", "1"]
    assert subprocess.run(command, input=rows.encode(), stdout=subprocess.DEVNULL).returncode in (0, 1)


def all_right(scores: list[float] | list[float | None]) -> None:
    assert scores.count(1.0) == len(scores)


def time_rewards() -> None:
    puzzles = getting100.generate(
        100_000, seed=1, numbers="3..4", from_="1..100", target="10..100", use_all=True
    )
    answers, hands, targets = (
        [puzzle[key] for puzzle in puzzles] for key in ["expression", "numbers", "target"]
    )
    reward = getting100.Reward(use_all=True, fractions=True)

    def by_eval() -> None:
        all_right([float(abs(eval(text) - goal) < 1e-9) for text, goal in zip(answers, targets, strict=True)])

    compare("Reward", lambda: all_right(reward(answers, hands, targets)), by_eval)
    compare(
        "compute_score",
        lambda: all_right([reward.compute_score("", puzzle["expression"], puzzle) for puzzle in puzzles]),
        by_eval,
    )


def time_searches() -> None:
    hand = [100, 75, 50, 25, 7, 6, 3]
    compare(
        "range",
        lambda: getting100.solve(hand, range(1, 100_000), jobs=1),
        lambda: program("combine", *hand, "1..99999"),
    )
    template = "???? * ??? = ???????"
    compare("count", lambda: getting100.count(template, jobs=1), lambda: program("fill", template, "--count"))
    rounds = [(puzzle["numbers"], puzzle["target"]) for puzzle in getting100.generate(20_000, seed=1)]
    rows = "".join(f"{' '.join(map(str, numbers))} {target}\n" for numbers, target in rounds)
    compare(
        "rounds",
        lambda: [getting100.solve(numbers, target, jobs=1) for numbers, target in rounds],
        lambda: program("combine", "--batch", "-", rows=rows),
    )


time_rewards()
time_searches()
