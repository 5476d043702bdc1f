"""Tells the headings from the other short lines: by their words, their type, what follows, and each other."""

import re
from collections.abc import Sequence

from booklet2answers.recognition.names import identify
from booklet2answers.recognition.spelling import plain
from booklet2answers.sections.boxes import is_under, overlap_across
from booklet2answers.sections.evidence import ENOUGH, weigh
from booklet2answers.sections.headings import REACH, SUBTITLE_GAP, Heading, house_style, possible_headings
from booklet2answers.sections.prose import is_run_in, states_rules
from booklet2answers.sections.sheets import LINE_GAP, Sheet, is_bold, is_legible, is_prose
from booklet2answers.sections.titles import ROUND
from puzzle_model.diagram import Box, TextLine

_ALIGNED = 5.0  # in ems: how far a heading may be from the start or the centre of its text
_COVER_SIZE = 1.6  # times the body text's
_CLEAR_OF_GRIDS = 2.0  # in ems
_SURE = ENOUGH + 1


def find_headings(sheets: Sequence[Sheet]) -> dict[Sheet, list[Heading]]:
    """Each page's, from top to bottom."""
    weights = {heading: _own_weight(heading) for sheet in sheets for heading in possible_headings(sheet)}
    model = house_style([heading for heading, weight in weights.items() if weight >= _SURE and not heading.is_round])
    accepted: list[Heading] = []
    for heading, weight in weights.items():
        if heading.is_round:
            weight -= ENOUGH * _goes_on_with_a_title(heading, accepted)
        else:
            weight += _weight_of_style(heading, model) + _weight_of_place(heading, accepted)
        if weight >= ENOUGH:
            accepted.append(heading)
    return {sheet: [heading for heading in accepted if heading.sheet is sheet] for sheet in sheets}


def _own_weight(heading: Heading) -> float:
    title, line, sheet = heading.title, heading.line, heading.sheet
    is_prominent, is_labelled = sheet.is_prominent(line), bool(title.numbering.printed)
    is_followed = heading.text or heading.grids_under
    if heading.is_round:
        opens_cover = not sheet.grids and ROUND.match(title.name) and not title.is_sentence and not sheet.above(line)
        return weigh(
            (3, is_prominent or opens_cover),
            (-3, title.is_sentence and not ROUND.match(title.name)),
            (-3, not is_legible(line)),
            (-3, _is_inside_paragraph(line, sheet)),
        )
    return weigh(
        (1.5, is_prominent),
        (0.5, is_prominent and is_bold(line) and sheet.is_larger(line.size, sheet.body_size)),
        (1, is_labelled),
        (1.5, title.serial),
        (1, title.points),
        (1.5, is_labelled and title.points),
        (0.5, title.authors),
        (2, title.is_known),
        (1, is_followed or (heading.grid_over and not title.is_bare)),
        (1, heading.has_rules),
        (0.5, heading.text and _stands_over(heading)),
        (0.5, heading.text and _starts_a_block(heading)),
        (1.5, _stands_clear_of_grids(heading) and line.size >= _COVER_SIZE * sheet.body_size),
        (0.5, not sheet.above(line) and not (heading.text and title.is_bare and not is_prominent)),
        (0.5, heading.text and states_rules(heading.text[0].text) and not is_prose(line)),
        (0.5, is_prominent and not title.is_known and any(identify(word).is_known for word in title.name.split())),
        (-1, heading.text and title.is_bare and not _stands_over(heading)),
        (-1, not title.name[0].isupper() and title.is_bare),
        (-1.5, title.is_sentence and not title.is_known and not title.serial),
        (-1, line.text.endswith(":")),
        (-2, not is_prominent and not is_followed),
        (-2, title.is_bare and _is_clue_word(heading)),
        (-3, not is_legible(line) and not title.is_known and not (is_labelled and title.points)),
        (-6, title.is_bare and _is_inside_paragraph(line, sheet)),
        (-4, not title.is_bare and not (is_labelled and title.points) and _is_inside_paragraph(line, sheet)),
        (-4, title.is_bare and not is_prominent and _goes_on_with_a_line(line, sheet)),
    )


def _stands_clear_of_grids(heading: Heading) -> bool:
    """Large type by a grid may be its clues. A cover may have a logo or an example further off."""
    return all(grid.box.gap(heading.box) > _CLEAR_OF_GRIDS * heading.line.size for grid in heading.sheet.grids)


def _goes_on_with_a_title(heading: Heading, accepted: Sequence[Heading]) -> bool:
    """As a round's time and points do, right under its name."""
    over = (other for other in accepted[-1:] if other.sheet is heading.sheet and other.is_round)
    return any(other.box.gap(heading.box) < REACH * other.line.size and not other.grids_under for other in over)


def _weight_of_style(heading: Heading, model: Heading | None) -> float:
    """A document sets its headings alike."""
    if model is None:
        return 0
    is_like = heading.is_like(model) and heading.sheet.is_prominent(heading.line)
    starts_anew = heading.has_rules or not heading.sheet.above(heading.line) or (heading.text and heading.grids_under)
    is_barer = heading.title.is_bare and not model.title.is_bare
    return weigh(
        (1, is_like and not is_barer),
        (1, heading.title.serial and model.title.serial),
        (-1, model.outranks(heading)),
        (-1, is_barer and not heading.outranks(model) and not starts_anew),
    )


def _weight_of_place(heading: Heading, accepted: Sequence[Heading]) -> float:
    """What stands between a puzzle's heading and its grid is more likely a subtitle, a remark or a caption."""
    sheet, box, title = heading.sheet, heading.box, heading.title
    before = next((h for h in reversed(accepted) if h.sheet is not sheet or overlap_across(h.block, box) > 0), None)
    if before is None or before.is_round or heading.outranks(before):
        return 0
    is_announcing = before.title.is_known or not before.title.is_bare
    is_caption = before.outranks(heading) and not heading.text and not title.is_known and not title.points
    is_own_puzzle = title.numbering.printed and set(title.numbering.labels) < set(before.title.numbering.labels)
    weight = weigh(
        (-3, is_caption and (before.title.is_known or before.has_rules)),
        (-5, is_own_puzzle and not heading.text and not title.is_known),
    )
    if before.sheet is not sheet or not title.is_bare:
        return weight
    has_had_grid = any(before.box.top < grid.box.centre[1] and grid.box.bottom < box.top for grid in sheet.grids)
    between = (line for line in sheet.prose if is_under(line.box, before.box) and line.box.centre[1] < box.top)
    text = " ".join(line.text for line in between)
    is_lesser = before.outranks(heading) and not title.is_known
    has_own_grid = any(grid.box.centre[1] > box.top for grid in sheet.grids)
    shift = min(abs(box.left - before.box.left), abs(box.centre[0] - before.box.centre[0]))
    if not before.title.is_known and shift > _ALIGNED * heading.line.size and heading.text and not text:
        return weight  # the first of several parts under one title
    is_subtitle = box.top - before.box.bottom < SUBTITLE_GAP * sheet.body_size and not text
    return weight + weigh(
        (-5, is_subtitle and not before.title.is_bare),
        (
            -2,
            is_announcing and not has_had_grid and not (text and heading.has_rules and heading.is_like(before)),
        ),
        (-2, text and not heading.text and not has_had_grid),
        (-3, is_lesser and has_had_grid and not has_own_grid and not states_rules(text)),
        (-1, is_announcing and not text and before.outranks(heading)),
    )


def _is_inside_paragraph(line: TextLine, sheet: Sheet) -> bool:
    over = sheet.above(line)
    if over is None or not is_prose(over) or line.box.top - over.box.bottom >= LINE_GAP * line.size:
        return False
    is_larger = line.inverted or sheet.is_larger(line.size, over.size)
    return not (is_larger or (sheet.is_prominent(line) and not is_bold(over) and over.text.endswith((".", "!"))))


def _goes_on_with_a_line(line: TextLine, sheet: Sheet) -> bool:
    """After a gap in a sentence, as a picture of a word leaves."""
    before = (other for other in sheet.row(line) if other.box.left < line.box.left and is_prose(other))
    return any(other.box.gap(line.box) < SUBTITLE_GAP * line.size and other.text[-1].isalpha() for other in before)


def _is_clue_word(heading: Heading) -> bool:
    """Capitals with no text after them, right under a grid or in a list of such lines."""
    line = heading.line
    near = (o for o in heading.sheet.lines if o is not line and o.box.gap(line.box) < REACH * line.size)
    is_listed = any(other.text.isupper() and overlap_across(other.box, line.box) > 0 for other in near)
    is_loose = not heading.title.is_known and not heading.has_rules
    return line.text.isupper() and is_loose and bool(heading.grid_over or is_listed)


def _stands_over(heading: Heading) -> bool:
    """Before its text, or centred over it."""
    box, block, reach = heading.box, Box.union(line.box for line in heading.text), _ALIGNED * heading.line.size
    return box.left < block.left + reach or abs(box.centre[0] - block.centre[0]) < reach


def _starts_a_block(heading: Heading) -> bool:
    """A few words, flush or centred with the paragraph that starts right under them."""
    line, first = heading.line, heading.text[0]
    off_centre = min(abs(heading.box.centre[0] - x) for x in (first.box.centre[0], heading.block.centre[0]))
    is_flush = min(abs(heading.box.left - first.box.left), off_centre) < line.size
    is_close = first.box.top - heading.box.bottom < 2 * LINE_GAP * line.size
    is_name = bool(re.match(r"[A-Z][A-Za-z]{3}", heading.title.name)) and not is_prose(line)
    starts_rules = first.text[0].isupper() and (first.text.startswith("Rule") or not is_run_in(plain(first.text)))
    return is_flush and is_close and is_name and starts_rules
