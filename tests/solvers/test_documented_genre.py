import re
from pathlib import Path

from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from solvers.catalogue import genres
from solvers.solve import solve

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-genre.md"


def test_the_example_in_the_docs_is_a_working_genre_with_off_by_one_for_free(monkeypatch):
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1], names)
    monkeypatch.setitem(genres(), "kuromasu", names["GENRE"])
    for variants, text in (((), ["2 .", ". 2"]), (("off-by-one",), ["1 .", ". 1"])):
        outcome = solve(puzzle_from_data(Rules("kuromasu", variants), {"rows": 2, "cols": 2, "text": text}))
        assert {"".join(solution.tokens.values()) for solution in outcome.solutions} == {".#..", "..#."}
