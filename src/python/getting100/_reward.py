"""Reward, which scores a model's replies in the forms that the trainers TRL and verl give them.

This file finds the reply, the puzzle and the rules in a trainer's arguments. The verdict is the library's.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from . import _core
from ._values import Cells, Completion, Numbers, Row, Target, first_filled, is_collection, lasting, puzzle_in


class Reward:
    """A reward function for training: 1.0 for a right answer, and 0.0 for any other.

    Call it as TRL does, or give its method compute_score to verl. Each rule applies to the puzzles that
    have it, hands or templates. time_limit, for an answer that needs a search, is one second by default.
    """

    def __init__(self, **rules: object) -> None:
        self.__name__ = "getting100"  # TRL's label for it in the logs
        self._keywords = {"time_limit": 1} | {name: lasting(value) for name, value in rules.items()}
        self._rules = _rules_for_rewards(self._keywords)

    def __call__(
        self,
        completions: Iterable[Completion],
        nums: Iterable[Numbers | None] | None = None,
        target: Iterable[Target | None] | None = None,
        *,
        numbers: Iterable[Numbers | None] | None = None,
        template: Iterable[str | None] | None = None,
        prompts: Iterable[Completion] | None = None,
        **other_columns: object,
    ) -> list[float | None]:
        """Score each completion against the puzzle in the same row of the columns.

        A column that names a rule, such as use_all, applies to its row. If a row's prompt ends in an open
        thought, its completion starts inside that thought. A row without a puzzle scores None.
        """
        has_target = target is not None or "game" in other_columns or self._rules.has_own_target()
        if template is None and not (has_target and (nums is not None or numbers is not None)):
            raise TypeError("expected the columns nums (or numbers) and target, or the column template")
        replies = _column("completions", completions)
        size = len(replies)
        hands = _column("nums", nums, size)
        if numbers is not None:
            others = _column("numbers", numbers, size)
            hands = others if nums is None else tuple(map(first_filled, hands, others))
        columns = (
            tuple([each if isinstance(each, str) else _text_of(each) for each in replies]),
            tuple(
                [
                    _last_words(each) if isinstance(each, list) else each
                    for each in _column("prompts", prompts, size)
                ]
            ),
            hands,
            _column("target", target, size),
            _column("template", template, size),
        )
        rule_columns = {
            name: _column(name, other_columns[name], size) for name in _RULE_NAMES.intersection(other_columns)
        }
        return self._scores_by_rules(columns, rule_columns) if rule_columns else self._rules.scores(*columns)

    def compute_score(
        self,
        data_source: object,
        solution_str: str | None,
        ground_truth: Row | str,
        extra_info: object = None,
        **other_arguments: object,
    ) -> float:
        """Score one reply against ground_truth: numbers (or nums) and a target, or a template.

        The other arguments that name a rule apply, and so do such keys of ground_truth.
        """
        truth = _row_in(ground_truth)
        rules = self._rules
        if not (_RULE_NAMES.isdisjoint(other_arguments) and _RULE_NAMES.isdisjoint(truth)):
            rules = _rules_for_rewards(self._keywords | _rules_in(other_arguments) | _rules_in(truth))
        hand, target, template = puzzle_in(truth)
        [score] = rules.scores((solution_str,), (None,), (hand,), (target,), (template,))
        if score is None:
            raise _no_puzzle(ground_truth)
        return score

    def _scores_by_rules(
        self, columns: tuple[Cells, ...], rule_columns: dict[str, Cells]
    ) -> list[float | None]:
        """Score the rows that have the same rules together."""
        *_, hands, _, templates = columns
        groups: dict[str, tuple[dict[str, object], list[int]]] = {}
        for row, (hand, template) in enumerate(zip(hands, templates, strict=True)):
            # In a row of some other task, a column such as game may hold anything.
            if not (_core.is_empty_cell(hand) and _core.is_empty_cell(template)):
                own = _rules_in({name: cells[row] for name, cells in rule_columns.items()})
                groups.setdefault(repr(own), (own, []))[1].append(row)
        scores: dict[int, float | None] = {}
        for own, rows in groups.values():
            selected = (tuple([column[row] for row in rows]) for column in columns)
            scores.update(zip(rows, _rules_for_rewards(self._keywords | own).scores(*selected), strict=True))
        return [scores.get(row) for row in range(len(hands))]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_rules"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._rules = _rules_for_rewards(self._keywords)


# A column may be called from, though a keyword cannot.
_RULE_NAMES = frozenset([*_core.REWARD_KEYWORDS, "from"])


def _rules_for_rewards(keywords: Mapping[str, object]) -> _core.Rules:
    return _core.Rules(keywords, True, True, True)


def _column(name: str, cells: object, size: int | None = None) -> Cells:
    """The cells of one of TRL's columns. A column that is not given has size empty cells."""
    if cells is None and size is not None:
        return (None,) * size
    if not is_collection(cells):
        raise TypeError(f"{name} is {cells!r:.80}: expected a list, with an item for each completion")
    column = tuple(cells)
    if size is not None and len(column) != size:
        raise ValueError(f"expected as many rows in {name} as completions")
    return column


def _rules_in(row: Mapping[str, object]) -> dict[str, object]:
    """The cells of a row that name a rule and are not empty, as keywords."""
    return {
        "from_" if name == "from" else name: lasting(cell)
        for name, cell in row.items()
        if name in _RULE_NAMES
        and not _core.is_empty_cell(cell)
        # Many data sets keep a model's reasoning in a column of this name.
        and not (name == "thinking" and isinstance(cell, str))
    }


def _no_puzzle(ground_truth: object) -> ValueError:
    return ValueError(
        f"ground_truth is {ground_truth!r:.80}: expected numbers (or nums) and a target, or a template"
    )


def _row_in(ground_truth: object) -> Row:
    try:
        row = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
    except json.JSONDecodeError as error:
        raise _no_puzzle(ground_truth) from error
    # The test for a dict is the faster one.
    if not isinstance(row, dict) and not isinstance(row, Mapping):
        raise _no_puzzle(ground_truth)
    return row


def _last_words(messages: list[object]) -> object:
    """What a prompt that is a list of messages has the assistant begin with, if anything."""
    return _text_of(messages[-1:])


def _text_of(completion: object) -> object:
    """The content of the assistant's last message, which may itself be a list of parts."""
    if isinstance(completion, Mapping | bytes) or not isinstance(completion, Iterable):
        completion = [completion]
    content = None
    for message in completion:
        if not isinstance(message, Mapping):
            content = message
        elif message.get("role", "assistant") == "assistant":
            content = message.get("content")
    if not isinstance(content, list):
        return content
    texts = (part.get("text") for part in content if isinstance(part, Mapping))
    return "".join(text for text in texts if isinstance(text, str))
