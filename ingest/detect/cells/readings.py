"""What a grid's texts, once they are read, say about each other."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ingest.detect.cells.text import plain
from puzzle_model.diagram import Finding
from puzzle_model.place import Layer

_CLEAR = 0.99  # the confidence from which a text is a witness for letters or for digits
_TWINS = "O0I1"
"""In some faces even a clear one of these may be the other."""
_LEAST_WITNESSES = 3
_ODD_ONE_OUT = 0.002
"""The odds of a digit among clues that are otherwise all letters, or of a letter among digits."""


def settle_texts(findings: Sequence[Finding]) -> list[Finding]:
    """Letters that touch become an item each, and a grid of letters decides its O against 0 (or one of digits)."""
    findings = [_with_letters_apart(finding) if _is_text(finding) else finding for finding in findings]
    clear = [
        finding.value[0]
        for finding in findings
        if _is_text(finding) and finding.value.strip(_TWINS) and finding.confidence > _CLEAR
    ]
    for usual, odd in ((str.isalpha, str.isdigit), (str.isdigit, str.isalpha)):
        if sum(map(usual, clear)) >= _LEAST_WITNESSES and not any(map(odd, clear)):
            return [_against(finding, odd) if _is_text(finding) else finding for finding in findings]
    return findings


def _is_text(finding: Finding) -> bool:
    return finding.place.layer in (Layer.TEXT, Layer.OUTSIDE)


def _with_letters_apart(finding: Finding) -> Finding:
    def apart(value: str) -> str:
        return " ".join(" ".join(item) if item.isalpha() else item for item in plain(value).split())

    chances: dict[str, float] = {}
    for value, chance in ((finding.value, finding.confidence), *finding.runners_up):
        chances[apart(value)] = chances.get(apart(value), 0) + chance
    (value, confidence), *others = chances.items()
    return replace(finding, value=value, confidence=confidence, runners_up=tuple(others))


def _against(finding: Finding, is_odd: Callable[[str], bool]) -> Finding:
    chances = dict(((finding.value, finding.confidence), *finding.runners_up))
    weights = {value: chance * (_ODD_ONE_OUT if any(map(is_odd, value)) else 1) for value, chance in chances.items()}
    total = sum(weights.values()) + max(1 - sum(chances.values()), 0)  # the rest is the chance of no reading at all
    if weights == chances or not total:
        return finding
    (value, confidence), *others = sorted(
        ((value, weight / total) for value, weight in weights.items()), key=lambda pair: -pair[1]
    )
    return replace(finding, value=value, confidence=confidence, runners_up=tuple(others))
