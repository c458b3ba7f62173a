"""Which verb a time dates, whether its clause asserts anything, and who its subject is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tcse.common.words import word_set
from tcse.facts.frames import PARTICLES, frames
from tcse.facts.names import ROLES, names_in
from tcse.time.reading import Mention

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

# Between a verb and a time, these begin something else that the time may date.
_ANOTHER_EVENT = word_set(
    """after before following until till since despite prior when while whilst because although
    though ahead upon whose which who that where then later ; death retirement resignation closure
    dissolution election elections war invasion creation foundation founding formation inception
    opening outbreak birth independence merger completion"""
)
_HEDGES = word_set(
    """allegedly reportedly supposedly probably possibly perhaps apparently presumably likely
    purportedly almost nearly unsuccessfully if unless whether rumoured rumored"""
)
_HEDGES_ALL = word_set("according respectively successively")  # wherever they stand
_NEGATIONS = word_set("not never n't neither nor no")
_OPENS_A_CLAUSE = word_set("and but then where who which when however ; :")
_AUXILIARIES = word_set("was were is are been be being has have had having got")
# In "X is a show by Y that aired in 1990", these can only be said of X.
_OF_A_WORK = word_set("release publish hold describe list premiere air broadcast take play add")
_NO_VERBS = word_set("following including")
_ASSERTS = word_set("announce confirm reveal")
_KNOWN = {
    "aux": _AUXILIARIES | {"did"},
    "auxpass": _AUXILIARIES - {"be"} | {"became"},
    "mark": word_set("after before when while whilst until as because since although though that"),
    "advmod": word_set(
        """subsequently finally eventually ultimately initially originally previously formerly
        officially formally legally duly jointly briefly shortly recently lastly additionally
        successfully unanimously narrowly posthumously permanently fully completely entirely wholly
        largely partly partially mainly mostly primarily extensively heavily badly severely quickly
        immediately promptly suddenly unexpectedly abruptly quietly secretly privately publicly
        independently simultaneously concurrently consequently accordingly similarly notably
        famously controversially sadly tragically actually directly newly only early gradually
        personally professionally regularly continuously currently internationally digitally
        commercially substantially significantly easily"""
    ),
}
_PREFIX = re.compile(r"\b([Cc]o|[Rr]e)-(?=(?:[a-z]+ed|wrote|written|built)\b)")
_JOINT = "\N{NON-BREAKING HYPHEN}"


def for_the_parser(words: str) -> str:
    """It would cut "co-founded" in three, and take any part for the verb."""
    return _PREFIX.sub(rf"\1{_JOINT}", words)


def _spelt(token: Token) -> str:
    return token.text.replace(_JOINT, "-")


class Sentence:
    """A parse, with the names and times that were found in its words."""

    def __init__(self, doc: Doc, words: str, times: Sequence[Mention]) -> None:
        self.doc, self.words, self.times = doc, words, times
        hidden = list(self.words)
        for when in times:
            hidden[when.start : when.end] = "\0" * (when.end - when.start)
        if (
            doc[0].pos_ not in ("PROPN", "NOUN", "X", "ADJ", "NUM", "PUNCT")
            and doc[0].text != "The"
        ):
            hidden[0] = hidden[0].lower() if len(hidden[0].lower()) == 1 else "i"
        self.names = names_in("".join(hidden))
        self._name = {at: span for span in self.names for at in range(*span)}
        self._time = {at: when for when in times for at in range(when.start, when.end)}
        self.verbs = [token for token in doc if self._is_a_verb(token)]

    def name_at(self, token: Token) -> tuple[int, int] | None:
        return self._name.get(token.idx)

    def time_at(self, token: Token) -> Mention | None:
        return self._time.get(token.idx)

    def _is_a_verb(self, token: Token) -> bool:
        if self.name_at(token) or self.time_at(token):
            return False
        if _is_a_known_past(token) and (helpers := _helpers(token)):
            return any(helper.lemma_ in ("be", "have") for helper in helpers)
        if token.pos_ not in ("VERB", "AUX"):
            return False
        following = next((t for t in self.doc[token.i + 1 : token.i + 4] if t.pos_ != "ADV"), token)
        if token.lemma_ == "be" and _is_a_known_past(following):
            return False
        if token.dep_ in ("aux", "auxpass", "prep") or token.lower_ in _NO_VERBS:
            return False
        before = self.doc[token.i - 1] if token.i else token
        after = self.doc[min(token.i + 1, len(self.doc) - 1)]
        is_an_adjective = token.dep_ in ("amod", "compound", "nmod") or before.tag_ in (
            "DT",
            "PRP$",
        )
        is_an_adjective |= token.tag_ == "VBG" and after.lower_ in (*ROLES, "member")
        if before.text == "-" and token.i > 1 and not before.whitespace_:
            return False
        return not is_an_adjective and not (after.text == "-" and not token.whitespace_)


def _is_a_known_past(token: Token) -> bool:
    return token.text.endswith("ed") and _spelt(token) in frames().lemmas


def _helpers(verb: Token) -> list[Token]:
    """The auxiliaries right before a verb."""
    found = []
    for token in reversed(verb.doc[: verb.i]):
        if token.tag_ == "MD" or token.lower_ in _AUXILIARIES:
            found.append(token)
        elif token.pos_ != "ADV" and token.lower_ not in ("not", "first"):
            break
    return found


class Predicate(NamedTuple):
    verb: Token
    lemma: str  # with any particle
    is_passive: bool
    subject: Token
    rest: int  # the first token after the verb and its particle
    doubt: str = ""


def dated_verb(sentence: Sentence, when: Mention) -> Token | None:
    """The verb before a time; or for a time that opens a clause, that clause's verb.

    The order of the words decides, since a parser often hangs a time on the wrong word.
    """
    doc = sentence.doc
    if not (span := doc.char_span(when.start, when.end, alignment_mode="expand")):
        return None
    before = [verb for verb in sentence.verbs if verb.i < span.start]
    after = [verb for verb in sentence.verbs if verb.i >= span.end]
    previous = next((t for t in reversed(doc[: span.start]) if not _is_filling(t)), None)
    if previous is not None and previous.lower_ not in _OPENS_A_CLAUSE:
        if not before:
            return None
        between = [t for t in doc[before[-1].i + 1 : span.start] if not sentence.name_at(t)]
        if any(t.lower_ in _ANOTHER_EVENT or sentence.time_at(t) for t in between):
            return None
        is_a_purpose = before[-1].tag_ == "VB" and before[-1].dep_ == "advcl" and len(before) > 1
        return before[-2] if is_a_purpose else before[-1]
    governor = next((token for token in span.root.ancestors if token in sentence.verbs), None)
    if governor not in after or any(
        _is_finite(v) and v.dep_ != "relcl" for v in after[: after.index(governor)]
    ):
        return None
    return governor


def _is_filling(token: Token) -> bool:
    return token.text == "," or (token.pos_ == "ADV" and token.lower_ not in _OPENS_A_CLAUSE)


def _is_finite(verb: Token) -> bool:
    return any(child.dep_ in ("nsubj", "nsubjpass") for child in verb.children)


def read_predicate(verb: Token, in_a_timeline: bool) -> Predicate | str:
    """Or the reason that it has no subject."""
    helpers = _helpers(verb) or [c for c in verb.children if c.dep_ in ("aux", "auxpass")]
    if verb.dep_ == "conj" and not helpers and not _is_finite(verb):
        helpers = [c for c in verb.head.children if c.dep_ in ("aux", "auxpass")]
        if verb.tag_ == "VBD" and _has_an_object(verb) and not _names_anew(verb):
            helpers = []
    if (subject := _subject(verb)) is None and (subject := _nearest_subject(verb, helpers)) is None:
        return "no_main_clause"
    is_passive = (
        any(helper.lemma_ in ("be", "get", "become") for helper in helpers) and verb.tag_ != "VBG"
    )
    is_passive |= not helpers and _is_a_bare_participle(verb)
    lemma, rest = _lemma(verb), verb.i + 1
    following = verb.doc[rest].lower_ if rest < len(verb.doc) else ""
    if following in PARTICLES or (lemma, following) == ("swear", "in"):
        lemma, rest = f"{lemma} {following}", rest + 1
    return Predicate(
        verb,
        lemma,
        is_passive and verb.lemma_ != "be",
        subject,
        rest,
        _doubt(verb, helpers, in_a_timeline),
    )


def _doubt(verb: Token, helpers: list[Token], in_a_timeline: bool) -> str:
    """Why the clause may tell of nothing that happened."""
    near = {child.lower_ for each in (verb, *verb.ancestors) for child in each.children}
    if near & _HEDGES or any(token.lower_ in _HEDGES_ALL for token in verb.doc):
        return "hedged"
    before = verb.doc[max(0, verb.i - 2) : verb.i]
    if any(token.lower_ in _NEGATIONS for token in (*verb.children, *before)):
        return "negated"
    if any(helper.tag_ == "MD" for helper in helpers):
        return "planned_not_done"
    if verb.tag_ == "VB" and not (verb.head.lemma_ == "go" and verb.doc[verb.i - 2].text == "on"):
        return "planned_not_done"
    is_present = verb.tag_ in ("VBZ", "VBP") or any(h.lower_ in ("is", "are") for h in helpers)
    if is_present and not in_a_timeline:
        return "not_a_past_event"
    for each in (verb, *verb.ancestors):
        if each.dep_ == "ccomp" and each.head.i < each.i and each.head.lemma_ not in _ASSERTS:
            return "reported_speech"
        is_finite = bool(helpers) and helpers[-1].lower_ in ("was", "were")
        if each != verb and each.dep_ == "xcomp" and each.head.lemma_ != "go" and not is_finite:
            return "planned_not_done"
    if not all(map(_is_known, verb.lefts)):
        return "unaccounted_words"
    first = min([verb.i, *(helper.i for helper in helpers)])
    is_to_be = verb.tag_ != "VB" and "to" in (
        t.lower_ for t in verb.doc[max(first - 1, 0) : verb.i]
    )
    return "planned_not_done" if is_to_be or verb.doc[verb.i - 1].lower_ == "be" else ""


def _is_known(word: Token) -> bool:
    """Each word that bears on a verb's truth must be one that leaves it true."""
    is_harmless = word.lower_ == "to" or (word.dep_ == "advmod" and not word.lower_.endswith("ly"))
    return is_harmless or word.dep_ not in _KNOWN or word.lower_ in _KNOWN[word.dep_]


def _lemma(verb: Token) -> str:
    if verb.lower_ == "found":
        return "find"
    return frames().lemmas.get(_spelt(verb).lower(), verb.lemma_.lower().replace(_JOINT, "-"))


def _has_an_object(verb: Token) -> bool:
    return any(child.dep_ in ("dobj", "attr") for child in verb.children)


def _names_anew(verb: Token) -> bool:
    return bool(re.fullmatch(r"(?:re)?(?:named|designated|elected|appointed)", verb.lower_))


def _is_a_bare_participle(verb: Token) -> bool:
    """As in "Founded in 1900, the club", and "an album released in 1990"."""
    while verb.dep_ == "conj" and not _is_finite(verb):
        verb = verb.head
    is_loose = verb.dep_ in ("acl", "advcl") and not _is_finite(verb)
    return is_loose and verb.tag_ in ("VBN", "VBD") and not any(c.dep_ == "aux" for c in verb.lefts)


def _subject(verb: Token) -> Token | None:
    own = next((c for c in verb.lefts if c.dep_ in ("nsubj", "nsubjpass")), None)
    if own is not None and own.tag_ not in ("WP", "WDT"):
        return own
    if verb.dep_ == "ROOT":
        return None
    if verb.dep_ in ("acomp", "amod") and verb.head.lemma_ == "be":
        return _subject(verb.head)
    if own is not None or verb.dep_ == "acl" or _is_a_bare_participle(verb):
        return _described(verb, own)
    if verb.dep_ == "pcomp":
        is_own = verb.head.lower_ in ("after", "before", "upon") and verb.head.head.pos_ != "NOUN"
        return _subject(verb.head.head) if is_own and verb.head.dep_ != "ROOT" else None
    if verb.tag_ == "VBD" and verb.head.tag_ == "VBG":  # these can't be joined: the parse is wrong
        return None
    if verb.dep_ == "conj" and _interrupts(verb.head):
        return None
    is_shared = verb.dep_ in ("conj", "advcl", "xcomp") and verb.head.pos_ in ("VERB", "AUX")
    return _subject(verb.head) if is_shared else None


def _interrupts(verb: Token) -> bool:
    """In "He took over after Lee resigned and won the cup", either of them may have won."""
    is_named = any(c.dep_ in ("nsubj", "nsubjpass") and c.pos_ == "PROPN" for c in verb.lefts)
    return is_named and verb.dep_ == "advcl" and verb.head.i < verb.i


def _nearest_subject(verb: Token, helpers: list[Token]) -> Token | None:
    """Where the parse gives none: the word before a finite verb, or its sentence's only subject."""
    first = min([verb.i, *(helper.i for helper in helpers if verb.i - helper.i < 4)])
    if not helpers and (verb.tag_ != "VBD" or verb.dep_ in ("acl", "advcl", "relcl")):
        return None
    earlier = verb.doc[:first]
    before = next((token for token in reversed(earlier) if token.pos_ != "ADV"), None)
    subjects = [token for token in earlier if token.dep_ in ("nsubj", "nsubjpass")]
    if before is not None and before.lower_ in ("and", "but"):
        return subjects[0] if len(subjects) == 1 and subjects[0].tag_ not in ("WP", "WDT") else None
    return before if before is not None and before.lower_ in ("he", "she", "it") else None


def _described(verb: Token, relative: Token | None) -> Token | None:
    """What a participle or a relative clause is about, where nothing else could be meant."""
    doc, root = verb.doc, verb.sent.root
    subject = next((c for c in root.lefts if c.dep_ in ("nsubj", "nsubjpass")), None)
    if subject is None:
        return None
    first = (relative if relative is not None else verb).i
    if verb.i < root.i:
        if verb.i < subject.i and any(
            t.pos_ in ("NOUN", "PROPN") for t in doc[: min(first, verb.i)]
        ):
            return None  # it is about that noun
        is_beside = first > subject.i and all(t.is_punct for t in doc[subject.i + 1 : first])
        return subject if is_beside or verb.i < subject.i else None
    # "X is an album by Y, released in 1990" and "X was a judge who sat from 1990"
    if root.lemma_ != "be" or not any(child.dep_ == "attr" for child in root.rights):
        return None
    between = doc[root.i + 1 : first]
    has_no_rival = not any(t.pos_ == "ADP" for t in between)
    is_of_a_work = verb.lemma_ in _OF_A_WORK and (relative is None or relative.lower_ != "who")
    is_of_a_work &= not any(t.lower_ in ("from", "based", "their", "his", "her") for t in between)
    is_defined = relative is not None and relative.lower_ == "who" and between[-1].pos_ == "NOUN"
    return subject if has_no_rival or is_of_a_work or is_defined else None
