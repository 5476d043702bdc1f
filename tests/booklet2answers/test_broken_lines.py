import pytest

from booklet2answers.sections.prose import _joined


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["a two-", "digit sum"], "a two-digit sum"),
        (["left-", "to-right"], "left-to-right"),
        (["num-", "ber"], "number"),
    ],
)
def test_only_a_hyphen_that_breaks_a_word_is_dropped(lines, text):
    assert _joined(lines) == text
