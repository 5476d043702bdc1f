import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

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


def test_keys_only_has_a_line_for_each_field(run):
    fields = [
        f"{n}{letter}\t{part}"
        for n, key in enumerate(KEYS, 1)
        for letter, part in zip("ab", key.split(", "), strict=True)
    ]
    assert run("round.pdf", "--keys-only")[1].splitlines() == fields


def test_a_saved_file_can_be_edited_and_is_never_overwritten(run):
    assert run("round.pdf", "--save", "read.json", "--json")[0] == 0
    saved = json.loads(Path("read.json").read_text())
    saved["puzzles"][0]["puzzle"]["key-row"] = "1"
    Path("read.json").write_text(json.dumps(saved))
    assert "," not in json.loads(run("read.json", "--json")[1])["puzzles"][0]["key"]
    assert run("round.pdf", "--save", "read.json", "--json")[0] == 2
    assert run("read.json", "--save", "read.json", "--overwrite")[0] == 2
    assert json.loads(Path("read.json").read_text()) == saved


def test_fixtures_verify_until_a_clue_is_changed(run, folder):
    assert run("fixtures", "round.pdf", "-o", "kept")[0] == 0
    assert names(folder / "kept") == ["round-1.json", "round-1.png", "round-2.json", "round-2.png"]
    assert run("verify", "kept")[:2] == (0, "2 of 2 fixtures hold.\n")
    path = folder / "kept/round-1.json"
    fixture = json.loads(path.read_text())
    puzzle = fixture["puzzles"][0]["puzzle"]
    puzzle["text"] = re.sub(r"\d+", "15", "\n".join(puzzle["text"]), count=1).split("\n")
    path.write_text(json.dumps(fixture))
    status, out, _ = run("verify", "kept")
    assert status == 1 and "but the file has 15" in out
    assert "was kept" in run("fixtures", "round.pdf", "-o", "kept")[2]
    assert json.loads(path.read_text()) == fixture


def test_check_totals_the_points_and_reveals_no_key(run):
    Path("answers.txt").write_text(f"1: {KEYS[0].lower()}\n2: ABC, DEF\n")
    status, out, _ = run("check", "round.pdf", "answers.txt")
    assert status == 1 and "1 of 2 puzzles right" in out
    assert KEYS[1] not in out
    assert KEYS[1] in run("check", "round.pdf", "answers.txt", "--show-keys")[1]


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
    flipped = type(solution)(solution.look, {c: "." if t == "#" else "#" for c, t in solution.tokens.items()})
    typeset([Section([NURIKABE], example=(NURIKABE, flipped))], examples="paired").save(folder / "round.pdf")
    puzzle = next(result for result in booklet2answers.solve("round.pdf").results if not result.reading.example)
    assert puzzle.key == KEYS[0] and "misprinted" in puzzle.doubts[0].text


def test_a_locked_pdf_needs_its_password(run):
    pymupdf.open("round.pdf").save("locked.pdf", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="open sesame")
    status, _, err = run("locked.pdf")
    assert status == 2 and "--password" in err
    assert run("locked.pdf", "--password", "open sesame", "--only", 1)[0] == 0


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
    ],
)
def test_what_cannot_run_gets_one_line_and_status_2(run, folder, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err
    assert names(folder) == ["round.pdf"]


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
    process = subprocess.Popen(arguments, env={**os.environ, "TMPDIR": str(scratch)}, stderr=subprocess.PIPE, text=True)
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
