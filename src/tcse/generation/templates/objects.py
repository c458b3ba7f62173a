"""Find the object that a timeline can vary, such as the team in "played for Arsenal"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tcse.common.words import plain_words, word_set
from tcse.facts.names import PARTICLES, is_full_name
from tcse.generation.templates.clause import Clause
from tcse.schemas.tables import NAME

if TYPE_CHECKING:
    from spacy.tokens import Token

# An object's type, by the word that heads it.
_HEADS = {
    "school": word_set("University College School Academy Seminary Conservatory"),
    "award": word_set("Medal Prize Award Cross Trophy Fellowship Scholarship"),
    "unit": word_set("Squadron Regiment Battalion Division Brigade Corps Wing Infantry Artillery"),
    "organisation": word_set("Society Association Committee Council Club Commission Board Party"),
    "company": word_set("Company Corporation Bank Records Pictures Studios Railway Railroad"),
}
_VERBS = {
    "school": "attend enter study teach graduate enrol enroll matriculate transfer admit join"
    " leave lecture educate send go return work accept visit found",
    "award": "win receive award earn give present nominate grant",
    "unit": "join post transfer assign attach command serve lead take enlist commission leave"
    " appoint assume relinquish rejoin give return",
    "organisation": "join elect appoint found serve leave resign chair become be establish form"
    " lead address admit rejoin",
    "company": "join sign work found leave buy purchase establish retire resign form",
    "ship": "join post transfer assign command serve take appoint board give assume",
    "team": "play sign draft trade join loan transfer move coach manage captain select release"
    " debut make leave return rejoin",
    "place": "move return travel go arrive settle relocate emigrate immigrate live reside flee fly"
    " sail visit send post transfer retire stay station exile tour reach land base work come",
    "person": "marry meet divorce succeed replace defeat",
    "work": "publish release write direct star compose record",
}
_POSITIONS = word_set(
    """bishop archbishop governor minister secretary chief president chancellor director professor
    chairman mayor dean ambassador commissioner treasurer speaker judge justice editor manager
    leader head rector principal curator lecturer adviser advisor clerk sheriff consul instructor
    superintendent commandant warden coach teacher inspector senator"""
)
_RANKS = word_set(
    "lieutenant captain major colonel general admiral commander sergeant corporal marshal commodore"
)
_HOLDS = re.compile(
    r"became|was (?:appointed|elected|named|made)|(?:[a-z]+ ){1,3}as(?<!known as)(?<!regarded as)"
    r"(?<!enthroned as)(?<!consecrated as)(?<!provided as)"  # only a bishop is, not any post
)
_GOES = re.compile(
    r"visited|toured|reached"
    r"|(?:was )?\w+ (?:\w+ly |home |(?:with )?h\w+ (?:family|wife) )?(?:to|in)"
)
_TEAM_ENDINGS = word_set("United City Rovers Town Athletic Wanderers Villa Albion")
_LINKS = PARTICLES | word_set("of the 's ’s - &")
_AFTER = word_set(", . in at for as with on to from by under after and")
_ONCE = word_set("first second last final posthumously back again")
_QUESTION_WORDS = {"person": "Which person", "position": "What", "work": "Which work"}
# What a state is, and the events that begin it and so end the one before.
_RELATIONS = {
    ("residence", "place"): r"(?:lived|resided|settled) in|(?:moved|relocated|emigrated) to",
    ("club", "team"): r"played(?: \w+)? for|joined|signed (?:a contract )?(?:for|with)"
    r"|(?:moved|(?:was )?transferred|was traded) to",
    ("posting", "unit"): r"served with|joined|(?:was (?:posted|assigned)|(?:was )?transferred) to",
}
_LONGEST_FRAME, _LONGEST_OBJECT = 6, 10


class Slot(NamedTuple):
    start: int  # tokens, with the object's article and a place's region
    end: int
    text: str
    type: str
    frame: str  # the predicate up to the object
    relation: str
    question: str  # what T5 should arrive at, without the time


def find_object(clause: Clause) -> Slot | None:
    """The clause's entities must be tagged."""
    tokens = clause.predicate
    if tokens[0] != clause.verb and (tokens[0].text, tokens[1:2]) != ("was", [clause.verb]):
        return None
    for split in range(tokens.index(clause.verb) + 1, min(len(tokens), _LONGEST_FRAME + 1)):
        frame = " ".join(token.text for token in tokens[:split])
        if not re.fullmatch("[a-z ]+", frame) or _ONCE.intersection(frame.split()):
            return None
        is_open = tokens[split - 1] == clause.verb or tokens[split - 1].tag_ in ("IN", "TO")
        if is_open and frame != "was" and (slot := _slot(clause, frame, tokens[split:])):
            return slot
    return None


def completes_object(words: Sequence[Token], slot: Slot) -> bool:
    """Whether the words after an object belong to it, as in "the University of Texas at Austin"."""
    if slot.type == "person" or words[0].pos_ != "ADP":
        return False
    is_personal = len(words) > 1 and words[1].text in ("his", "her") and slot.type != "position"
    return not is_personal and words[0].text not in ("by", "after", "as")


def could_rival(token: Token, slot: Slot, clause: Clause) -> bool:
    """Whether a word after the object may be another of its type, or repeat its verb."""
    if token.lemma_ == clause.verb.lemma_:
        return True
    if slot.type in ("position", "rank"):
        return token.lower_ in _POSITIONS | _RANKS
    if slot.type in _HEADS:
        return token.text.title() in _HEADS[slot.type]
    if slot.type == "person":
        return token.ent_type_ == "PERSON"
    return not token.text.islower() and token.ent_type_ not in ("PERSON", "CARDINAL")


def _slot(clause: Clause, frame: str, tokens: Sequence[Token]) -> Slot | None:
    doc, start = clause.doc, tokens[0].i
    has_article = tokens[0].text in ("the", "a", "an")
    is_post = bool(_HOLDS.fullmatch(frame)) or frame == "was promoted to"
    first = end = start + has_article
    while end < len(doc) and doc[end] in tokens and _continues(doc[end], is_post):
        end += 1
    while end > first and doc[end - 1].text in _LINKS:
        end -= 1
    is_whole = end >= clause.end or doc[end].text in _AFTER or end == clause.time.start
    if not 0 < end - first <= _LONGEST_OBJECT or not is_whole or doc[first].text in _LINKS:
        return None
    if end < clause.end and doc[end].text == "and":
        return None
    named = list(doc[first:end])
    words = [token.text for token in named]
    kind = _post(frame, words) if is_post else _type(clause, frame, named, has_article)
    if not kind or (not is_post and clause.verb.lemma_ not in _VERBS[kind].split()):
        return None
    if not (question := _question(clause, frame, kind)):
        return None
    text = doc[first if is_post else start : end].text
    relation = next(
        (
            name
            for (name, of), frames in _RELATIONS.items()
            if of == kind and re.fullmatch(frames, frame)
        ),
        "",
    )
    return Slot(start, end, text, kind, frame, relation, question)


def _continues(token: Token, is_post: bool) -> bool:
    is_named = token.text[0].isupper() or token.text[0].isdigit() or token.text in _LINKS
    is_number = token.text == "." and token.nbor(-1).text == "No"
    return is_named or is_number or (is_post and token.pos_ in ("NOUN", "ADJ", "PROPN"))


def _head(words: list[str]) -> str:
    return words[words.index("of") - 1] if "of" in words[1:] else words[-1]


def _post(frame: str, words: list[str]) -> str:
    if frame == "was promoted to":
        return "rank" if words[-1].lower() in _RANKS and "of" not in words else ""
    is_plain = _ONCE.isdisjoint(words) and not any(
        word[0].isdigit() or ("s" in word[1:2] and word[0] in "'’") for word in words
    )
    # "president of the club" points at a sentence that the passage won't have.
    is_named = "of" not in words or words[-1][0].isupper()
    return "position" if _head(words).lower() in _POSITIONS and is_plain and is_named else ""


def _type(clause: Clause, frame: str, tokens: Sequence[Token], has_article: bool) -> str:
    words, lemma = [token.text for token in tokens], clause.verb.lemma_
    entities = {token.ent_type_ for token in tokens}
    if words[0] in ("HMS", "HMAS", "USS"):
        return "ship"
    for kind, heads in _HEADS.items():
        if _head(words) in heads:
            return kind if len(words) > 1 else ""
    if not words[0][0].isupper() or {"'s", "’s"}.intersection(words):
        return ""
    is_franchise = has_article and len(words) > 1 and words[-1].endswith("s") and "of" not in words
    is_sporting = lemma in ("sign", "draft", "trade", "coach", "play") and is_franchise
    if is_sporting or (words[-1] in _TEAM_ENDINGS and entities != {"GPE"}):
        return "team" if not frame.endswith((" in", " at", " against")) else ""
    if re.fullmatch(r"(?:played(?: \w+)?|made h\w\w? debut|debuted) for", frame):
        return "team"
    if entities == {"GPE"} and _GOES.fullmatch(frame):
        return "place"
    if entities == {"PERSON"} and " " not in frame and is_full_name(plain_words(" ".join(words))):
        return "person"
    is_title = len(words) > 1 and not has_article and tokens[-1] == clause.predicate[-1]
    return "work" if is_title and (" " not in frame or frame == "starred in") else ""


def _question(clause: Clause, frame: str, kind: str) -> str:
    first, *rest = frame.split()
    asks = _QUESTION_WORDS.get(kind, f"Which {kind}")
    if kind == "place" and rest[-1:] in (["to"], ["in"]):
        asks, rest = "Where", rest[:-1]
    elif rest[-1:] in (["in"], ["on"], ["from"]) and rest != ["from"]:
        return ""  # "Which unit did he serve in in 1904?"
    verb = f"was {NAME}" if first == "was" else f"did {NAME} {clause.verb.lemma_}"
    return " ".join([asks, verb, *rest])
