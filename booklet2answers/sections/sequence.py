"""The labels that each heading announces. Where OCR damaged them, the sequence, the tags and the points outvote it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from booklet2answers.recognition.spelling import skeleton
from booklet2answers.sections.contents import Contents
from booklet2answers.sections.labels import MOST_PUZZLES, Label
from booklet2answers.sections.titles import Title

# Support for a run of labels. Following on from the heading before, and leading to the next, count 1 each.
_WEIGHT_OF_READING = 1.8  # both its ends are as the heading was read
_WEIGHT_OF_POINTS = 1.5  # it has as many labels as the heading has points
_WEIGHT_OF_A_TAG = 0.9  # for each of its labels that stands by a grid
_ENOUGH_FOR_A_LOST_LABEL = 2.8  # what it needs where the heading shows no label at all


def shape_of(label: Label) -> str:
    """The same for the readings of a label that differ in lost dots and in characters of one shape."""
    return skeleton(str(label)).replace(".", "").replace("-", "")


def announced_labels(booklet: Sequence[Contents]) -> list[tuple[Label, ...]]:
    titles = [contents.section.title for contents in booklet]
    seen = [{label for figure in contents.figures for label in figure.printed} for contents in booklet]
    prefixes = Counter(
        label.prefix for own, t in zip(seen, titles, strict=True) for label in (*own, *t.numbering.labels)
    )
    found: list[tuple[Label, ...]] = []
    for index, title in enumerate(titles):
        before = found[-1][-1] if found and found[-1] else None
        labels = _as_printed(title, before)
        if title.damaged:
            following = titles[index + 1].numbering.printed if index + 1 < len(titles) else ()
            evidence = _Evidence(title, seen[index], before, next(iter(following), None))
            labels = evidence.likeliest(labels, prefixes)
        found.append(labels)
    return found


def _as_printed(title: Title, before: Label | None) -> tuple[Label, ...]:
    """After 3-1, 3-2 and 3-3, the label 3-4 is no range."""
    numbering = title.numbering
    if numbering.is_range and before and before.prefix == f"{numbering.printed[0]}-":
        return (replace(numbering.printed[1], prefix=before.prefix),)
    return numbering.labels


@dataclass(frozen=True)
class _Evidence:
    title: Title
    seen: set[Label]
    before: Label | None
    after: Label | None

    def likeliest(self, read: tuple[Label, ...], prefixes: Counter[str]) -> tuple[Label, ...]:
        printed = self.title.numbering.printed
        counts = {len(read), len(self.title.points), len(self.seen)} & set(range(1, MOST_PUZZLES + 1)) or {1}
        firsts = {*printed[:1], *sorted(self.seen)[:1], *([self.before.plus(1)] if self.before else [])}
        lasts = {*printed[-1:], *sorted(self.seen)[-1:], *([self.after.plus(-1)] if self.after else [])}
        runs = {(first, count) for first in firsts for count in counts}
        runs |= {(last.plus(1 - count), count) for last in lasts for count in counts if last.number >= count}
        options = [tuple(first.plus(step) for step in range(count)) for first, count in sorted(runs)]
        best = max(
            [read, *options], key=lambda run: (self._support(run), min((prefixes[x.prefix] for x in run), default=0))
        )
        return best if read or self._support(best) >= _ENOUGH_FOR_A_LOST_LABEL else ()

    def _support(self, run: tuple[Label, ...]) -> float:
        if not run:
            return 0.0
        first, last, printed = shape_of(run[0]), shape_of(run[-1]), self.title.numbering.printed
        ends = [shape_of(label) for label in (*printed[:1], *printed[-1:])]
        agreement = sum(a == b for a, b in zip(ends, (first, last), strict=False)) / 2
        if len(printed) == 1 and len(run) > 1 and ends[0] == first + last:
            agreement = 1  # the dash was lost
        support = _WEIGHT_OF_READING * agreement + _WEIGHT_OF_POINTS * (len(run) == len(self.title.points))
        support += _WEIGHT_OF_A_TAG * len(set(map(shape_of, run)) & set(map(shape_of, self.seen)))
        if self.before:
            goes_back = run[0].prefix == self.before.prefix and 1 < run[0].number <= self.before.number
            support += (run[0] == self.before.plus(1)) - goes_back
        return round(support + (self.after is not None and shape_of(run[-1].plus(1)) == shape_of(self.after)), 3)
