"""What the installed module gives and refuses, and that it agrees with the program."""

import itertools
import json
import os
import pickle
import random
import re
import subprocess
import sys
from fractions import Fraction
from importlib.metadata import version
from pathlib import Path

import numpy
import pandas
import pytest

from getting100 import (
    GaveUp,
    Reward,
    Verdict,
    __version__,
    check,
    check_filling,
    count,
    fill,
    generate,
    rate,
    solutions,
    solve,
)

ENDLESS = (range(101, 121), 1234567890123456789012345)


def run(*words, rows=""):
    program = os.environ.get("GETTING100", "getting100")
    return subprocess.run([program, *map(str, words)], input=rows, capture_output=True, text=True)


def records(*words, rows=""):
    return [json.loads(line) for line in run(*words, "--format", "json", rows=rows).stdout.splitlines()]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ({}, []),
        ({"game": 24}, ["--game", "24"]),
        ({"game": "24", "use_all": False, "ops": "+-/"}, ["--fractions", "--ops", "+-/"]),
        ({"surds": 1, "max_power_digits": 3}, ["--surds=1", "--max-power-digits", 3]),
    ],
)
def test_solutions_and_verdicts_are_the_programs(rules, options):
    draw = random.Random(1)
    rows = []
    for _ in range(60):
        numbers = draw.choices(range(1, 14), k=3)
        target = draw.randint(1, 30)
        guess = "{} {} {}".format(numbers[0], draw.choice("+-*/?"), draw.randint(1, 3))
        answer = draw.choice([solve(numbers, target, **rules) or "none", guess, "no solution"])
        rows.append({"numbers": numbers, "target": target, "answer": answer})
    sheet = "\n".join(map(json.dumps, rows))
    solved = records("combine", "--batch", "-", *options, rows=sheet)
    judged = records("combine", "--batch", "-", "--check", "answer", *options, rows=sheet)
    assert len({record["verdict"] for record in judged}) > 3
    for row, solution, record in zip(rows, solved, judged, strict=True):
        assert solve(row["numbers"], row["target"], **rules) == solution["expression"]
        value = record["value"] and Fraction(record["value"])
        assert check(**row, **rules) == Verdict(record["match"], record["verdict"], record["reason"], value)


def test_digits_in_order():
    assert solve("123456789", 100, operators="+--") == solve(123456789, 100, operators=["+", "-", "-"])
    assert solve("123456789", 100, operators="+--") == "123 - 45 - 67 + 89"
    assert solve(range(1, 4), 15, operators="+", any=True) is None  # the numbers of a list do not join
    assert solve([10, 9, 8], 82, operators="*-") == "10 * 9 - 8"
    assert check("123456789", 100, "123 - 45 - 67 + 89", operators="+--")
    assert check("123456789", 100, "89 + 123 - 45 - 67", operators="+--").verdict == "numbers"
    assert count("123456789", 100, operators="+-", any=True) == 11
    assert solve("2026", 10, game="year") == solve([2, 0, 2, 6], 10, game="year") is not None
    with pytest.raises(TypeError, match="use_all"):
        solve("123", 6, operators="++", use_all=True)
    with pytest.raises(ValueError, match="rate"):
        rate("123", 6, operators="++")


@pytest.mark.parametrize(
    ("numbers", "rules", "words"),
    [
        ([2, 3, 5, 7], {}, ["combine", 2, 3, 5, 7]),
        ([1, 5, 5, 5], {"game": 24}, ["combine", "--game", 24, 1, 5, 5, 5]),
        ("12345", {"operators": "+-*", "any": True}, ["--any", 12345, "+-*"]),
    ],
)
def test_every_question_is_the_programs_for_a_range_and_for_each_target(numbers, rules, words):
    targets = range(0, 60)
    questions = [(solve, "--best", "expression"), (count, "--count", "count")]
    if "operators" not in rules:
        questions.append((rate, "--rate", "difficulty"))
    for call, option, field in questions:
        wanted = {int(record["target"]): record[field] for record in records(*words, "0..59", option)}
        if call is count:
            wanted = {target: int(found) for target, found in wanted.items()}
        assert call(numbers, targets, **rules) == wanted
        assert {target: call(numbers, target, **rules) for target in targets} == wanted
    for target in [24, 59]:
        wanted = [record["expression"] for record in records(*words, target, "--solutions")]
        assert list(solutions(numbers, target, **rules)) == [text for text in wanted if text]


def test_forms_of_range():
    assert solve([2, 3], range(5, 6)) == {5: "3 + 2"}
    assert solve([2, 3], range(5, 5)) == {}
    assert list(count(iter([2, 3]), range(6, 3, -2)).items()) == [(6, 1), (4, 0)]
    assert solve([2, 3], range(7, 9), nearest=True) == {7: "3 * 2", 8: "3 * 2"}
    for call in [solutions, lambda *puzzle: check(*puzzle, "2")]:
        with pytest.raises(ValueError):
            call([2, 3], range(1, 5))
    with pytest.raises(TypeError, match="nearest"):
        count([2, 3], 7, nearest=True)


def test_a_template_is_counted():
    assert count("TWO + TWO = FOUR") == count(template="TWO + TWO = FOUR") == 7
    assert count("8 _ 4 = 5") == 0
    for digits in [
        range(1, 5),
        "1..4",
        {1, 2, 3, 4},
        numpy.arange(1, 5),
        pandas.Series([1, 2, 3, 4]),
        iter("1234"),
    ]:
        assert count("A + B = 5", from_=digits) == 4
    with pytest.raises(ValueError, match="from_"):
        count("A + B = 5", from_=itertools.count())


def test_every_form_of_puzzle_comes_through_the_same_calls():
    assert count("123456789", 2026, operators="+-*/", any=True, left_to_right=True) == 4
    assert list(fill("2x + 3 = 27")) == ["2 * 12 + 3 = 27"]
    assert count("AB * CD = EFGH; EFGH is an anagram of ABCD; AB <= CD", reuse=True) == 7
    reward = Reward(ops="+-*/=")
    assert reward(["2 - 3 + 5 + 7 = 11"], template=["2 _ 3 _ 5 _ 7 _ 11"]) == [1.0]
    assert reward(["4 * 6"], nums=[[4, 6]], target=[24]) == [1.0]


def test_a_limit_on_digits_is_a_rule_only_when_it_is_given():
    assert solve([3, 4, 5], "max", ops="^") == "3 ^ 4 ^ 5"
    assert solve([3, 4, 5], "max", ops="^", max_power_digits=100) == "4 ^ 5 ^ 3"
    with pytest.raises(GaveUp):
        solve([9, 9, 9], "max", ops="^")
    with pytest.raises(GaveUp):
        check([2, 2], 2, "√2 ^ √2", surds=True, ops="^")
    assert Reward(surds=True, ops="^")(["√2 ^ √2"], nums=[[2, 2]], target=[2]) == [0.0]


def test_a_wrong_kind_names_its_argument():
    for name, call in {
        "numbers": lambda: solve(5, 5),
        "template": lambda: fill(5),
        "exclude": lambda: generate(1, exclude=5),
        "nums": lambda: Reward()(["4"], nums=4, target=[4]),
        "completions": lambda: Reward()("4", nums=[[4]], target=[4]),
    }.items():
        with pytest.raises(TypeError, match=name):
            call()


def test_a_deal_leaves_out_what_pandas_holds():
    held_out = generate(362, game=24, seed=1)
    frame = pandas.DataFrame(held_out)
    rest = generate(2000, game=24, seed=2, exclude=held_out)
    assert len(rest) == 1000
    for exclude in [frame, frame[["numbers"]], frame.astype(str), [frame[:100], frame[100:]]]:
        assert generate(2000, game=24, seed=2, exclude=exclude) == rest
    for one in [held_out[0], frame.iloc[0]]:
        assert len(generate(2000, game=24, exclude=one)) == 1361
    with pytest.warns(UserWarning, match="no row of exclude"):
        generate(1, exclude=frame)
    with pytest.raises(ValueError, match="exclude"):
        generate(1, game=24, exclude=frame[["target"]])


def test_deals_are_the_programs():
    dealt = records(
        "generate", 20, "--seed", 5, "--numbers", "3..4", "--from", "1..9,25", "--difficulty", "2..6.5"
    )
    for record in dealt:
        record.update(numbers=[int(number) for number in record["numbers"]], target=int(record["target"]))
    assert len(dealt) == 20
    assert generate(20, seed=5, numbers=range(3, 5), from_=[*range(1, 10), 25], difficulty="2..6.5") == dealt
    assert generate(5, seed=1, game="blanks") == records("generate", 5, "--seed", 1, "--game", "blanks")


def test_a_deal_leaves_out_files_and_puzzles(tmp_path):
    deal = {"numbers": 2, "from_": 3, "target": "1..20"}
    file = tmp_path / "test.csv"
    file.write_text("numbers,target\n3 3,9\n")

    def targets(**options):
        return sorted(puzzle["target"] for puzzle in generate(5, **deal, **options))

    assert targets() == [1, 6, 9]
    assert targets(exclude=file) == targets(exclude=str(file)) == [1, 6]
    assert targets(exclude=[file, {"numbers": [3, 3], "target": 1}]) == [6]
    assert targets(exclude=[{"nums": [3, 3], "numbers": None, "target": 1}]) == [6, 9]
    file.write_text("Week 3\n3 3 9\n")
    with pytest.warns(UserWarning, match="Week 3"):
        assert targets(exclude=file) == [1, 6]
    with pytest.raises(ValueError, match="another kind"):
        targets(exclude=[{"template": "3 _ 3 = 9"}])
    with pytest.raises(ValueError, match="cannot read"):
        targets(exclude=tmp_path / "missing")
    first = generate(3, game="blanks", seed=1)
    assert not [row for row in generate(3, game="blanks", seed=1, exclude=first) if row in first]


@pytest.mark.parametrize(
    ("numbers", "target"),
    [
        (numpy.array([4, 6], dtype=numpy.uint8), numpy.int64(24)),
        (numpy.array([4.0, 6.0]), numpy.float32(24)),
        (("4", "6"), "24"),
        ("[4, 6]", 24.0),
        (iter([4, 6]), Fraction(48, 2)),
    ],
)
def test_kinds_of_number(numbers, target):
    assert solve(numbers, target) == "6 * 4"


def test_numbers_stay_exact():
    assert solve([1, 3], Fraction(1, 3), fractions=numpy.True_) == "1 / 3"
    assert solve([10**5000, 1], 10**5000 + 1) == "1" + "0" * 5000 + " + 1"
    assert solve([6, 0.1], 60, ops="/") == "6 / 0.1"
    assert solve([Fraction(1, 3), -6], -2.0, ops="*") in ["(1/3) * (-6)", "(-6) * (1/3)"]
    assert solve([numpy.float32(0.1), 1e23], 10**22, ops="*") is not None
    assert solve([1, 3], 1 / 3, fractions=True) is None
    assert check([0.5, 12], 24, "12 / (1/2)")
    assert solve("A K", 14, game=24) == "13 + 1"


@pytest.mark.parametrize(
    ("numbers", "target", "rules", "naming"),
    [
        ([1, 3], float("inf"), {}, "'Infinity'"),
        ([1, 3], None, {}, "'None'"),
        ([1, 3], "1..5", {}, "single"),
        ([1, "\ud800"], 3, {}, "not a number"),
        (b"13", 3, {}, "not a number"),
        ("123456789", 100, {}, "operators"),
        ([1, [3]], 3, {}, "item of numbers"),
        ([1, 3], numpy.array([3, 4]), {}, "target"),
        ([1, 3], 3, {"use_all": numpy.array([1, 1])}, "use_all"),
        ([], 3, {}, "NUMBER"),
        pytest.param([1 << 10**8], 3, {}, "10000", id="huge"),
        (itertools.count(), 3, {}, "20"),
        ([1, 3], 3, {"use_all": "false"}, "True or False"),
        ([1, 3], 3, {"jobs": True}, "--jobs"),
    ],
)
def test_bad_values(numbers, target, rules, naming):
    with pytest.raises(ValueError, match=naming):
        solve(numbers, target, **rules)


def test_errors_are_the_programs():
    with pytest.raises(ValueError) as error:
        Reward(game="tchisla", use_all=True)
    assert run("combine", 1, 2, "--game", "tchisla", "--use-all").stderr == f"getting100: {error.value}\n"
    with pytest.raises(TypeError, match="did you mean use_all"):
        solve([1], 1, useall=True)
    for keyword in ["lenient", "parens", "seed"]:
        with pytest.raises(TypeError, match=keyword):
            solve([1], 1, **{keyword: True})


def test_no_answer_raises():
    for answer in [None, 24, "", "\ud800", "4 * 6\0", "(" * 5_000_000, "4 * 6" + " x" * 2_000_000]:
        assert check([4, 6], 24, answer).verdict == "unreadable"
    assert check([9, 9, 9, 9], 24, "9 ^ 9 ^ 9 ^ 9", ops="^").verdict == "steps"
    assert check([4, 6], 24, "4 × 6".encode())


def test_limits_give_up():
    with pytest.raises(GaveUp, match="time limit") as error:
        solve(*ENDLESS, use_all=True, time_limit=5e-05)
    assert type(pickle.loads(pickle.dumps(error.value))) is GaveUp
    with pytest.raises(GaveUp, match="memory limit"):
        check(*ENDLESS, "none", use_all=True, max_memory="4M")
    assert Reward(use_all=True, time_limit=0.01)(["none"], *zip(ENDLESS)) == [0.0]
    truth = dict(zip(["nums", "target"], ENDLESS, strict=True))
    assert Reward(use_all=True, time_limit=0.01).compute_score("", "none", truth) == 0.0


def test_forms_of_completion():
    reward = Reward(game="24")
    right, wrong = ({"role": "assistant", "content": text} for text in ["4 * 6", "4 + 6"])
    in_parts = {
        "content": [{"type": "text", "text": "4 *"}, {"type": "image"}, {"type": "text", "text": " 6"}]
    }
    completions = ["4 * 6", [wrong, right], [in_parts], [right, wrong], [], [{"content": None}], None]
    scores = reward(prompts=[""] * 7, completions=completions, numbers=[[4, 6]] * 7, target=[24] * 7)
    assert scores == [1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
    with pytest.raises(ValueError, match="as many"):
        reward(completions=["4 * 6", "4 * 6"], nums=[[4, 6]], target=[24, 24])
    with pytest.raises(TypeError, match="target"):
        Reward()(completions=["4 * 6"], nums=[[4, 6]])


def test_only_the_assistant_answers():
    def said(ours, theirs):
        return [{"role": "assistant", "content": ours}, {"role": "tool", "content": theirs}]

    completions = [said("4 * 6", "24"), said("4 + 6", "4 * 6"), said(None, "4 * 6"), said("", "4 * 6")[1:]]
    assert Reward()(completions, [[4, 6]] * 4, [24] * 4) == [1.0, 0.0, 0.0, 0.0]


def test_a_mixed_data_set():
    scores = Reward(game=24, whole=True)(
        completions=["4 * 6", "4 * 6", "Paris", "8 / 4 = 2", "1 - 2 + 3 = 2"],
        nums=[[4, 6], None, None, None, None],
        numbers=[None, [4, 6, 1], None, None, None],
        target=[24, 24, None, None, None],
        template=[None, None, None, "8 _ 4 = 2", "1 _ 2 _ 3 = 2"],
    )
    assert scores == [1.0, 0.0, None, 1.0, 0.0]


def test_a_prompt_may_open_the_thought():
    cut_off, closed = "So the answer is 4 * 6. Wait", "4 + 6?</think>4 * 6"
    pair = {"nums": [[4, 6]] * 2, "target": [24] * 2}
    asking = {"role": "user", "content": "Make 24. <think>"}
    for prompt, scores in [
        ("Make 24.\n<think>\n", [0.0, 1.0]),
        ([asking, {"role": "assistant", "content": "<think>"}], [0.0, 1.0]),
        ("Make 24.\n<think>\n\n</think>\n\n", [1.0, 1.0]),
        ([asking], [1.0, 1.0]),
    ]:
        assert Reward()([cut_off, closed], prompts=[prompt] * 2, **pair) == scores
    assert Reward(thinking=True)([cut_off, closed], **pair) == [0.0, 1.0]
    assert Reward()([cut_off] * 2, thinking=[True, "Let me see"], **pair) == [0.0, 1.0]
    assert Reward().compute_score("", cut_off, {"nums": [4, 6], "target": 24}, thinking=True) == 0.0
    assert not check([4, 6], 24, cut_off, thinking=True)


def test_a_column_that_names_a_rule_applies_to_its_row():
    scores = Reward(use_all=True)(
        ["4 * 6"] * 5,
        nums=[[4, 6, 7]] * 4 + [None],
        target=[24] * 5,
        use_all=[None, False, False, False, None],
        ops=[None, None, "+-", ["*", "/"], None],
        game=[None] * 4 + ["sudoku"],
    )
    assert scores == [0.0, 1.0, 0.0, 1.0, None]
    clues = [numpy.array(["48-32=16:bbgbppbb"]), []]
    assert Reward(game="nerdle")(["12+35=47"] * 2, template=["????????"] * 2, clue=clues) == [0.0, 1.0]
    assert Reward()(["A=1, B=4"] * 2, template=["A + B = 5"] * 2, **{"from": ["1..4", "2..3"]}) == [1.0, 0.0]
    assert Reward().compute_score("", "4 * 6", {"nums": [4, 6, 7], "target": 24, "use_all": True}) == 0.0


@pytest.mark.parametrize("convert", [lambda frame: frame, pandas.DataFrame.convert_dtypes])
def test_the_columns_of_a_data_frame(convert):
    rows = [
        {"completions": "4 * 6", "nums": [4, 6, numpy.nan], "target": 24, "use_all": True},
        {"completions": "A=8, B=9", "template": "AB + B = BA"},
        {"completions": "Paris"},
        {"nums": numpy.array([4, 6]), "target": 24},
    ]
    assert Reward()(**convert(pandas.DataFrame(rows))) == [1.0, 1.0, None, 0.0]


def test_a_game_has_its_own_target():
    assert Reward(game=24)(["4 * 6", "4 + 6"], nums=[[4, 6]] * 2) == [1.0, 0.0]
    assert Reward(game=24)(["4 * 6", "4 + 6"], nums=[[4, 6]] * 2, target=[None, 10]) == [1.0, 1.0]
    assert Reward()(["4 * 6"] * 2, nums=[[4, 6]] * 2, game=["24", None]) == [1.0, None]
    assert Reward(game=24).compute_score("", "4 * 6", {"nums": [4, 6]}) == 1.0


def test_forms_of_ground_truth():
    score = Reward().compute_score
    truth = {"nums": None, "numbers": [4, 6], "target": 24}
    assert score("", "4 * 6", truth) == score("", "4 * 6", json.dumps(truth)) == 1.0
    assert score("", "8 / 4 = 2", {"template": "8 _ 4 = 2"}) == 1.0
    assert score("", "4 * 6", truth, ops="+-") == 0.0
    assert score("", "4 * 6", truth, reward_model_tokenizer=object()) == 1.0
    for no_puzzle in [{"nums": [4, 6]}, "72", "seventy-two", None]:
        with pytest.raises(ValueError, match="ground_truth"):
            score("", "4 * 6", no_puzzle)


def test_the_file_for_verl_is_whole():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    names = {}
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], names)
    truth = {"numbers": [4, 6], "target": 24}
    assert (
        names["compute_score"](data_source="", solution_str="4 * 6", ground_truth=truth, extra_info={}) == 1.0
    )


def test_a_verdict_has_the_value():
    assert check([3, 8], 24, "8 / 3", fractions=True).value == Fraction(8, 3)
    assert check([3, 8], 24, "8 * 8").value is None
    assert check([2], 1, "sqrt(2)", surds=True).value is None
    assert check([10**5000, 7], 1, "7 - 1" + "0" * 5000, fractions=True).value == 7 - 10**5000


def test_largest_smallest_and_nearest():
    assert solve([2, 3], "max") == "3 * 2"
    assert check([2, 3], "min", "2").reason == "makes 2, but the smallest is 1"
    assert solve([9, 12], 10, nearest=True) == "9"
    assert [bool(check([9, 12], 10, answer, nearest=True)) for answer in ["9", "12"]] == [True, False]


def test_fillings_are_the_programs():
    template = "??? + ?? = ???"
    assert list(fill(template)) == run("fill", template).stdout.splitlines()
    assert list(fill("8 _ 4 = 5")) == []
    assert check_filling("8 _ 4 = 2", "8 - 4 = 2") == Verdict(False, "value", "makes 4, not 2", Fraction(4))
    with pytest.raises(ValueError):
        fill("8 _ (4 = 2")
    with pytest.raises(TypeError, match="use_all"):
        fill("8 _ 4 = 2", use_all=True)


def test_fillings_come_one_by_one():
    endless = fill("???????? + ???????? = ????????")
    assert next(endless) != next(endless)
    del endless
    with pytest.raises(GaveUp, match="time limit"):
        list(fill("???????? + ???????? = ????????", time_limit=0.01))


def test_a_template_may_have_unknown_numbers():
    assert list(fill("🍎 + 🍎 = 20; 🍎 * y = 5")) == ["10 + 10 = 20; 10 * (1/2) = 5"]
    assert check_filling("0.5x = 1.2", "x = 2.4").right
    assert check_filling("2x + 3 = 27", "x = 4").verdict == "value"
    with pytest.raises(ValueError, match="'a' is left open"):
        list(fill("a + b = 9"))


def test_a_reward_pickles_with_its_rules_and_name():
    reward = Reward(use_all=True)
    reward.__name__ = "strict"
    copy = pickle.loads(pickle.dumps(reward))
    assert copy.__name__ == "strict"
    assert copy(["4 * 6"] * 2, [[4, 6], [4, 6, 1]], [24, 24]) == [1.0, 0.0]


def test_the_version_is_the_programs():
    assert run("--version").stdout == f"getting100 {__version__}\n"
    assert version("getting100") == __version__


def test_types_are_seen_from_outside(tmp_path):
    user = "import getting100\nx: int = getting100.check([4, 6], 24.0, None, game='24').verdict"
    found = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "-c", user], cwd=tmp_path, capture_output=True
    )
    assert b'expression has type "str"' in found.stdout
    assert b"Found 1 error" in found.stdout
