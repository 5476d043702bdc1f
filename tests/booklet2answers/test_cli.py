import csv
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pymupdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import booklet2answers
from booklet2answers.cli import main
from booklet2answers.options import parse_labels, parse_pages
from puzzle_model import files
from puzzle_model.errors import BookletError
from solvers.solve import solve
from tests.typeset import Section, key_of, typeset, with_key_marks
from tests.typeset.specimens import reading_of

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "booklet2answers"]
URL = "https://puzz.link/p?nurikabe/4/3/1h2j3i"
NURIKABE, MASYU = (
    with_key_marks(files.load(ROOT / f"fixtures/puzzles/{name}.json").readings[0].puzzle, 1)
    for name in ("nurikabe", "masyu")
)
KEYS = [key_of(puzzle, solve(puzzle).solutions[0]) for puzzle in (NURIKABE, MASYU)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typeset([NURIKABE, MASYU]).save(tmp_path / "round.pdf")
    return tmp_path


@pytest.fixture
def run(capsys):
    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def saved(folder):
    """As `--save` would write it."""
    readings = map(reading_of, typeset([NURIKABE, MASYU]).puzzles)
    sha256 = hashlib.sha256(Path("round.pdf").read_bytes()).hexdigest()
    Path("read.json").write_text(files.dumps(map(files.to_entry, readings), "round.pdf", sha256))
    return Path("read.json")


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_booklet_gives_a_table_and_an_annotated_pdf(run, folder):
    status, out, err = run("round.pdf")
    assert (status, err) == (0, "")
    assert all(text in out for text in ("Nurikabe", "Masyu", "unique", *KEYS))
    assert names(folder) == ["round.answers.pdf", "round.pdf"]
    assert KEYS[0].split(",")[0] in pymupdf.open("round.answers.pdf")[0].get_text()


def test_json_has_a_line_for_each_input_and_a_bad_one_stops_no_other(run, folder):
    status, out, err = run("lost.pdf", "round.pdf", URL, "--json", "--only", "2")
    lost, booklet, link = map(json.loads, out.splitlines())
    assert status == 2 and "lost.pdf" in err
    assert lost["puzzles"] == [] and "does not exist" in lost["error"]
    assert [(p["label"], p["genre"], p["key"], p["doubts"]) for p in booklet["puzzles"]] == [
        ("2", "masyu", KEYS[1], [])
    ]
    assert link["input"] == URL
    assert names(folder) == ["round.pdf"]


def test_a_crowd_of_inputs_comes_out_in_order(run):
    urls = [f"https://puzz.link/p?nurikabe/{size}/1/{size}" for size in range(2, 8)]
    status, out, _ = run(*urls, "--json", "--jobs", 2)
    assert status == 0
    assert [json.loads(line)["puzzles"][0]["cols"] for line in out.splitlines()] == list(range(2, 8))


def test_keys_only_has_a_line_for_each_field(run, saved):
    fields = [
        f"{n}{letter}\t{part}"
        for n, key in enumerate(KEYS, 1)
        for letter, part in zip("ab", key.split(", "), strict=True)
    ]
    assert run(saved, "--keys-only")[1].splitlines() == fields


def test_a_saved_file_can_be_edited_and_is_never_overwritten(run):
    assert run("round.pdf", "--save", "read.json", "--json")[0] == 0
    saved = json.loads(Path("read.json").read_text())
    saved["puzzles"][0]["puzzle"]["key-row"] = "1"
    Path("read.json").write_text(json.dumps(saved))
    assert "," not in json.loads(run("read.json", "--json")[1])["puzzles"][0]["key"]
    assert run("round.pdf", "--save", "read.json", "--json")[0] == 2
    assert run("read.json", "--save", "read.json", "--overwrite")[0] == 2
    assert json.loads(Path("read.json").read_text()) == saved


def test_a_saved_file_is_drawn_on_the_booklet_beside_it_or_else_afresh(run, saved):
    assert run(saved, "--save", "again.json")[0] == 0
    assert files.load(Path("again.json")).source_sha256 == files.load(saved).source_sha256
    text = pymupdf.open("read.answers.pdf")[0].get_text()
    assert "Answer:" in text and KEYS[0].split(",")[0] in text
    with pytest.raises(BookletError, match="is the input"):
        booklet2answers.write_pdf(booklet2answers.solve(saved), "round.pdf")
    typeset([MASYU]).save(Path("round.pdf"))
    assert run(saved)[0] == 0
    text = pymupdf.open("read.answers.pdf")[0].get_text()
    assert "Answer:" not in text and KEYS[0] in text


def test_a_link_gets_a_pdf_only_in_a_named_folder(run, folder):
    assert run(URL)[0] == run(URL, "-o", "out")[0] == 0
    assert (names(folder), names(folder / "out")) == (["out", "round.pdf"], ["link.answers.pdf"])


def test_keys_only_names_each_of_several_inputs_and_tells_its_doubts(run, saved):
    broken = "https://puzz.link/p?nurikabe/2/1/11"
    status, out, err = run(saved, broken, "--keys-only", "--jobs", 1)
    assert status == 1 and "no solution" in err
    assert out.startswith("read.json\t1a\t") and out.endswith(f"{broken}\tp. 1\t-\tnone\n")


def test_a_label_or_a_corrections_file_that_is_not_there_is_named(run, saved):
    assert "no puzzle labelled 9" in run(saved, "--json", "--only", "1-2,9")[2]
    assert "typo.json does not exist" in run(saved, "--json", "--corrections", "typo.json")[2]


def test_every_output_says_that_corrections_were_used(run, saved):
    stored = files.load(saved)
    entry = stored.entries[0] | {"checked": True}
    Path("round.pdf.corrections.json").write_text(files.dumps([entry], "round.pdf", stored.source_sha256))
    assert "corrections to 1 puzzle in" in run("round.pdf", "--keys-only")[2]


def test_a_bare_grid_needs_its_genre(run):
    booklet = typeset([NURIKABE])
    clip = pymupdf.Rect(booklet.puzzles[0].lattice.box.grown(4))
    booklet.document[0].get_pixmap(dpi=150, clip=clip).save("grid.png")
    status, out, _ = run("grid.png")
    assert status == 1 and "--genre" in out
    assert run("grid.png", "--genre", "nurikabe")[0] == 0


def test_check_totals_the_points_and_reveals_no_key(run, saved):
    Path("answers.txt").write_text(f"1: {KEYS[0].lower()}\n2: ABC, DEF\n")
    status, out, _ = run("check", saved, "answers.txt")
    assert status == 1 and "1 of 2 puzzles right" in out
    assert KEYS[1] not in out
    assert KEYS[1] in run("check", saved, "answers.txt", "--show-keys")[1]


def test_csv_keeps_text_as_text(run):
    entry = {"label": "=1+1", "genre": "masyu", "status": "unreadable", "notes": ["@cmd"]}
    Path("odd.json").write_text(files.dumps([entry, entry | {"label": "1.10"}]))
    run("odd.json", "--csv", "table.csv")
    rows = list(csv.DictReader(Path("table.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["label"], row["notes"]) for row in rows] == [("'=1+1", "'@cmd"), ("'1.10", "'@cmd")]


def test_an_example_with_another_key_is_a_doubt_on_its_section(folder):
    solution = solve(NURIKABE).solutions[0]
    typeset([Section([NURIKABE], example=(NURIKABE, solution))], examples="paired").save(folder / "round.pdf")
    assert all(result.is_settled for result in booklet2answers.solve("round.pdf").results)
    flipped = replace(solution, shaded=frozenset(solution.cells) - solution.shaded)
    typeset([Section([NURIKABE], example=(NURIKABE, flipped))], examples="paired").save(folder / "round.pdf")
    puzzle = next(result for result in booklet2answers.solve("round.pdf").results if not result.reading.example)
    assert puzzle.key == KEYS[0] and "misprinted" in puzzle.doubts[0].text


def test_a_locked_pdf_needs_its_password(run, monkeypatch):
    pymupdf.open("round.pdf").save("locked.pdf", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="open sesame")
    status, _, err = run("locked.pdf")
    assert status == 2 and "--password" in err
    assert "wrong" in run("locked.pdf", "--password", "open barley")[2]
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, close=lambda: None))
    typed = iter(["open barley", "open sesame"])
    monkeypatch.setattr("getpass.getpass", lambda _: next(typed))
    status, _, err = run("locked.pdf", "--only", 1)
    assert status == 0 and "is not locked" in err


def test_a_file_with_no_puzzle_says_so(run):
    document = pymupdf.open()
    document.new_page().insert_text((72, 72), "Minutes of the annual meeting")
    document.save("minutes.pdf")
    status, _, err = run("minutes.pdf")
    assert status == 1 and "no puzzle was found" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "INPUT"),
        (["round.pdf", "--pages", "4-2"], "2-4,7"),
        (["round.pdf", "--pages", "90"], "no page 90"),
        (["round.pdf", "--genre", "tiddlywinks"], "genres"),
        (["round.pdf", "--timeout", "nan"], "seconds"),
        (["round.pdf", "-o", "round.pdf/out"], "cannot write"),
        (["round.pdf", "--csv", "round.pdf"], "is an input"),
        (["https://puzz.link/p?nurikabe/900/900/"], "rows and columns"),
        (["verify", "."], "no fixtures"),
        (["check", "answers.txt", "round.pdf"], "is no text"),
    ],
)
def test_what_cannot_run_gets_one_line_and_status_2(run, folder, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err
    assert names(folder) == ["round.pdf"]


@pytest.mark.parametrize(("share", "message"), [(0, "empty"), (0.5, "cut off")])
def test_an_empty_or_cut_off_file_gets_one_line(run, folder, share, message):
    whole = Path("round.pdf").read_bytes()
    Path("round.pdf").write_bytes(whole[: int(share * len(whole))])
    status, out, err = run("round.pdf")
    assert (status, out, len(err.splitlines()), names(folder)) == (2, "", 1, ["round.pdf"])
    assert message in err


def test_a_missing_tesseract_gets_one_line():
    done = subprocess.run([*COMMAND, "round.pdf"], env={**os.environ, "PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1 and "apt-get install tesseract-ocr" in done.stderr


def test_ctrl_c_leaves_no_file_and_no_process(folder):
    scratch = folder / "scratch"
    scratch.mkdir()
    for number in range(30):
        shutil.copy("round.pdf", f"round{number}.pdf")
    arguments = [*COMMAND, ".", "--ocr-only", "--json", "--jobs", "2"]
    process = subprocess.Popen(
        arguments,
        env={**os.environ, "TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
    )
    while process.poll() is None and not any(scratch.glob("*/*")):
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    _, err = process.communicate()  # returns only once every child has let go of the pipe
    assert process.returncode == 2
    assert err.count("\n") == 1 and "interrupted" in err
    assert names(scratch) == []


def test_help_imports_neither_opencv_nor_or_tools():
    done = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True)
    assert "--keys-only" in done.stdout and "argparse" in done.stderr
    assert "cv2" not in done.stderr and "ortools" not in done.stderr


def test_genres_are_listed(run):
    assert re.search(r"slitherlink .*Fences", run("genres")[1])


def test_ranges():
    assert parse_pages("2–4, 7") == {2, 3, 4, 7}
    assert parse_labels("17, b.3.4-B.3.6") >= {"17", "B.3.4", "B.3.5", "B.3.6"}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text("0123456789-, ²x", max_size=9))
def test_any_page_range_gives_pages_or_one_clear_error(text):
    try:
        assert min(parse_pages(text)) >= 1
    except BookletError as error:
        assert "2-4,7" in str(error)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(1, 99), st.integers(0, 5)), min_size=1), st.sampled_from(["-", " – "]))
def test_page_ranges_give_exactly_their_pages(ranges, dash):
    text = ", ".join(f"{first}{dash}{first + more}" if more else str(first) for first, more in ranges)
    assert parse_pages(text) == {first + step for first, more in ranges for step in range(more + 1)}


def test_a_lone_input_whose_surveys_begin_early_reads_as_it_does_among_others(run):
    shutil.copy("round.pdf", "copy.pdf")
    alone, together = (run(*names, "--json")[1].splitlines() for names in (["round.pdf"], ["round.pdf", "copy.pdf"]))
    assert [puzzle["key"] for puzzle in json.loads(alone[0])["puzzles"]] == KEYS
    assert alone == together[:1]
