"""Times Reward on 100,000 short answers beside Python's eval, in one thread, and prints the seconds."""

import time
from collections.abc import Callable

import getting100


def seconds(score: Callable[[], list[float]]) -> float:
    """The least processor time of five runs."""
    times = []
    for _ in range(5):
        start = time.process_time()
        assert sum(score()) == 100_000
        times.append(time.process_time() - start)
    return min(times)


puzzles = getting100.generate(100_000, seed=1, numbers="3..4", from_="1..100", target="10..100", use_all=True)
answers, hands, targets = ([puzzle[key] for puzzle in puzzles] for key in ["expression", "numbers", "target"])
reward = getting100.Reward(use_all=True, fractions=True)
ways: dict[str, Callable[[], list[float]]] = {
    "Reward": lambda: reward(answers, hands, targets),
    "compute_score": lambda: [reward.compute_score("", puzzle["expression"], puzzle) for puzzle in puzzles],
    "eval": lambda: [
        float(abs(eval(text) - goal) < 1e-9) for text, goal in zip(answers, targets, strict=True)
    ],
}
for name, way in ways.items():
    print(f"{name}\t{seconds(way):.3f}")
