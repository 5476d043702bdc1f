import pymupdf
import pytest

from booklet2answers.options import Options
from booklet2answers.pipeline.surveys import surveying
from booklet2answers.pipeline.workers import Workers
from ingest.ocr import tesseract
from ingest.source import open_source
from ingest.survey import survey_page
from tests.scanning import scan_pdf

RULES = ["Shade some of the cells", "Draw a single closed loop", "Divide the grid into parts"]


@pytest.fixture(scope="module")
def scan(tmp_path_factory):
    document = pymupdf.open()
    for rule in RULES:
        document.new_page().insert_text((60, 90), [rule] * 12, fontsize=12, lineheight=2)
    return scan_pdf(document, tmp_path_factory.mktemp("surveys") / "scan.pdf")


def surveys(path):
    with Workers(0) as workers, surveying(path, Options(), workers) as begun:
        return dict(begun.finishing())


def test_scans_share_a_start_of_tesseract_and_read_as_they_do_alone(scan, monkeypatch):
    calls, run = [], tesseract.run
    monkeypatch.setattr(tesseract, "run", lambda *arguments: calls.append(1) or run(*arguments))
    found = surveys(scan)
    assert len(calls) == 1
    assert [[line.text for line in found[page].lines] for page in (1, 2, 3)] == [[rule] * 12 for rule in RULES]
    with open_source(scan) as source:
        assert found[2] == survey_page(source, 2).survey


def test_a_page_that_fails_in_a_batch_costs_only_itself(scan, tmp_path):
    with pymupdf.open(scan) as document:
        picture = document[1].get_images()[0][0]
        for side in ("Width", "Height"):
            document.xref_set_key(picture, side, "90000")
        document.save(tmp_path / "huge.pdf")
    found = surveys(tmp_path / "huge.pdf")
    assert "page 2" in str(found[2])
    assert [found[page].lines[0].text for page in (1, 3)] == RULES[::2]


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_every_page_is_in_one_batch_and_no_worker_is_left_without(jobs, tmp_path, monkeypatch):
    with pymupdf.open() as document:
        for _ in range(13):
            document.new_page()
        document.save(tmp_path / "blank.pdf")
    monkeypatch.setattr(Workers, "begin", lambda *_: None)
    with Workers(jobs) as workers, surveying(tmp_path / "blank.pdf", Options(), workers) as begun:
        assert [page for batch in begun.batches for page in batch] == list(range(1, 14))
        assert jobs < len(begun.batches) < 13
