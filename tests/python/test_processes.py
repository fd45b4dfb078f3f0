"""The module among threads, forks and signals."""

import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import getting100

# Large enough for a search to start threads.
LARGE = ([100, 75, 50, 25, 9, 8, 7, 3], 99999989)
ENDLESS = "range(101, 121), 1234567890123456789012345"


@pytest.fixture(scope="module")
def calls():
    """Arguments for compute_score, whose answers are right, wrong and a false claim in turn."""
    return [
        ("countdown", answer, puzzle)
        for puzzle in getting100.generate(300, game=24, seed=1)
        for answer in [puzzle["expression"], puzzle["expression"] + " + 1", "none"]
    ]


def test_threads_share_a_reward(calls):
    reward = getting100.Reward(game=24)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda call: reward.compute_score(*call), calls)) == [1.0, 0.0, 0.0] * 300


def ask_all(puzzle):
    hand = (puzzle["numbers"], puzzle["target"])
    return (
        getting100.solve(*hand),
        getting100.rate(*hand),
        getting100.count(*hand),
        [*getting100.solutions(*hand)],
    )


def test_kept_tables_change_no_answer_among_threads_or_after_a_fork():
    puzzles = getting100.generate(40, numbers=5, seed=1)
    wanted = [ask_all(puzzle) for puzzle in puzzles]
    assert [answers[:2] for answers in wanted] == [
        (each["expression"], each["difficulty"]) for each in puzzles
    ]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(ask_all, puzzles)) == wanted
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(ask_all, puzzles).get(timeout=120) == wanted


def test_forked_workers_score_and_search(calls):
    assert getting100.solve(*LARGE, jobs=4) is None
    with multiprocessing.get_context("fork").Pool(4) as pool:
        scores = pool.starmap_async(getting100.Reward(game=24).compute_score, calls)
        assert scores.get(timeout=120) == [1.0, 0.0, 0.0] * 300
        assert pool.starmap_async(getting100.solve, [LARGE] * 2).get(timeout=120) == [None] * 2


def python(code):
    script = f"import getting100, os, signal, threading, time\n{code}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    "call",
    [
        f"solve({ENDLESS}, use_all=True)",
        f"check({ENDLESS}, 'none', use_all=True)",
        f"count({ENDLESS}, use_all=True)",
        f"solutions({ENDLESS}, use_all=True).__next__()",
        "count('123456789' * 4, range(1000), operators='+-*/', any=True, parens=True)",
        "rate([101, 103, 107, 109, 113, 127, 131, 137], range(1, 1_000_000), fractions=True)",
        "generate(10_000_000, difficulty='hard')",
        "Reward()(['4 + ' * 1_000_000] * 100_000, [[4]] * 100_000, [4] * 100_000)",
    ],
)
def test_ctrl_c_ends_a_long_call(call):
    # The timer's thread can only send the signal if the call has released the GIL.
    outcome = python(
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()\ngetting100.{call}"
    )
    assert outcome.returncode == -signal.SIGINT
    assert outcome.stderr.endswith("KeyboardInterrupt\n")


def test_an_iterator_outlives_neither_its_process_nor_a_fork():
    outcome = python(
        "lines = getting100.fill('???????? + ???????? = ????????')\n"
        "import warnings; warnings.simplefilter('ignore')\n"
        "if os.fork() == 0:\n"
        "    try: next(lines)\n"
        "    except RuntimeError as error: print(error)\n"
        "else:\n"
        "    os.wait(); next(lines)"
    )
    assert (outcome.returncode, outcome.stdout) == (0, "this iterator belongs to the parent process\n")


def test_python_may_exit_while_a_daemon_thread_is_in_a_call():
    outcome = python(
        "def work():\n"
        "    while True: getting100.solve([100, 75, 50, 25, 6, 3], 952)\n"
        "for _ in range(4): threading.Thread(target=work, daemon=True).start()\n"
        "time.sleep(0.1)"
    )
    assert (outcome.returncode, outcome.stdout, outcome.stderr) == (0, "", "")
