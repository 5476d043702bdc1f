"""Tells the sentences that state rules from chat, hints, and what is said of keys and marking."""

import re
from collections.abc import Iterable, Iterator

from booklet2answers.recognition.lexicon import RULE_NOUNS
from booklet2answers.recognition.portrait import known_words
from booklet2answers.recognition.spelling import plain, sentences, stem, words

_KNOWN_SHARE = 0.8
"""Of a sentence's words, how many are those of puzzle rules if it states one. Less is asked of OCR."""
_KNOWN_SHARE_IF_DAMAGED = 0.7
_FEWEST_WORDS = 4

_LABEL = re.compile(r"(?:^|(?<=[.!?)] ))((?:[A-Z][\w'-]* ){0,3}(?:[A-Z][\w'-]*|rules?|note|\d+)):\s")
_LABEL_OF_RULES = re.compile(r"\b(?:rules?|instructions?|varia(?:nt|tion)|twist)$", re.IGNORECASE)
_LABEL_OF_HELP = re.compile(
    r"\b(?:hints?|tips?|strategy|trivia|fact|interface|notation|links?|credits?)\b", re.IGNORECASE
)
_PERSONAL = re.compile(
    r"\bI(?:'\w+| (?!(?:and|or|is|in|for|shapes?|\w+mino\w*)\b)[a-z]{2})|\b(?:[Mm]y|me|[Ll]et's)\b|\?$"
)
_ADDRESSING = re.compile(r"\b(?:you|your|yourself|our|today|feel free|enjoy|luck)\b|!$")
_BINDING = re.compile(r"\b(?:must|cannot|can't|may not|can not|never|not allowed|exactly|no two|need not|not all)\b")
_COMMAND = re.compile(r"\W*(?:then |also )?(?:shade|blacken|paint|draw|place|divide|enter|fill|put|locate)\b")
_ON_ANSWERING = re.compile(
    r"\banswer|\bnot (?:required|necessary) to (?:write|draw|mark|fill|shade|show)|\b(?:enough|sufficient|suffices) to"
    r"|\bup to you\b|\bhelpful|\bnotation|\byou (?:do not|don't) (?:need|have) to|\bit is not (?:required|necessary)"
    r"|\bscor(?:e|ing)\b|\b(?:partial|bonus|full|receive|\d+) (?:points|credit|marks)|\byou (?:can|may) (?:use|mark)"
    r"|\b(?:be|is|are) (?:accepted|graded|checked)\b|\b(?:confuse|mistake)"
    r"|\bsolution\b.*\b(?:recogni[sz]ed|registered)\b"
)
_ON_THE_BOOKLET = re.compile(
    r"\bprint(?:ing|ers?)\b|\bconvenience|\bbooklet|\bglossary|\b(?:example|puzzle)s? (?:by|from|taken)|\bpages?\b"
    r"|\bauthor|\binvented|\bknown as\b|\baesthetic|\bdecorat|\bcosmetic|https?:|www\.|\bguess"
    r"|\b(?:click|tap|drag)(?:s|\w?ing)?\b"
)
_ON_ALL_CLUES = re.compile(r"\b(?:all|each|every) (?:the )?(?:given )?(?:clue|number|digit)s?\b.*\b(?:is|are) ")


def rule_sentences(paragraphs: Iterable[str], damaged: bool = False) -> tuple[str, ...]:
    """With `damaged`, the text came from OCR. A label that announces a variant stays on its sentence."""
    parts = dict.fromkeys(part for paragraph in paragraphs for part in _labelled_parts(plain(paragraph)))
    has_label = any(_LABEL_OF_RULES.search(label) for label, _ in parts)
    found: list[str] = []
    for label, text in parts:
        if _LABEL_OF_HELP.search(label):
            continue
        said = [sentence for sentence in sentences(text) if not _is_aside(sentence)]
        plain_rules = [sentence for sentence in said if _reads_as_rule(sentence, damaged)]
        is_sober = bool(plain_rules) and not any(map(_is_chat, said))
        is_mostly_rules = is_sober or 2 * len(" ".join(plain_rules)) >= len(" ".join(said))
        if _LABEL_OF_RULES.search(label) or (is_mostly_rules and (found or not has_label)):
            kept = [sentence for sentence in said if sentence in plain_rules or not _is_chat(sentence)]
        else:
            kept = [sentence for sentence in plain_rules if _is_binding(sentence) and (found or not has_label)]
        if kept and re.search("varia|twist|extra|addition", label, re.IGNORECASE):
            kept[0] = f"{label}: {kept[0]}"
        found += kept
    return tuple(found)


def is_command(sentence: str) -> bool:
    return bool(_COMMAND.match(sentence.lower()))


def _labelled_parts(paragraph: str) -> Iterator[tuple[str, str]]:
    """Each stretch of text with the label before it, such as "Rules" or "Note"."""
    pieces = ["", *_LABEL.split(paragraph)]
    return ((label, text.strip()) for label, text in zip(pieces[::2], pieces[1::2], strict=True) if text.strip())


def _reads_as_rule(sentence: str, damaged: bool) -> bool:
    roots = [stem(word) for word in words(sentence)]
    if len(roots) < _FEWEST_WORDS or _PERSONAL.search(sentence):
        return False
    if "rules" in words(sentence) and re.search(r"\b(?:appl\w+|follow|standard|classic)\b", sentence.lower()):
        return True
    share = sum(root in known_words() for root in roots) / len(roots)
    is_known = share >= (_KNOWN_SHARE_IF_DAMAGED if damaged else _KNOWN_SHARE)
    is_sure = _is_binding(sentence)
    return bool(RULE_NOUNS.intersection(roots)) and (is_sure or is_known) and (is_sure or not _is_chat(sentence))


def _is_binding(sentence: str) -> bool:
    return is_command(sentence) or bool(_BINDING.search(sentence.lower()))


def _is_chat(sentence: str) -> bool:
    is_about_the_grid = len(RULE_NOUNS.intersection(map(stem, words(sentence)))) > 1
    return bool(_PERSONAL.search(sentence) or (_ADDRESSING.search(sentence.lower()) and not is_about_the_grid))


def _is_aside(sentence: str) -> bool:
    """A rule stays one though it mentions the booklet or an author; only keys and marking use rules' words freely."""
    text = sentence.lower()
    is_on_the_booklet = _ON_THE_BOOKLET.search(text) and not (_BINDING.search(text) or _ON_ALL_CLUES.search(text))
    return bool(_ON_ANSWERING.search(text) or is_on_the_booklet) and not is_command(sentence)
