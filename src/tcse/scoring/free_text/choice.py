"""Which of the answers that a text names is the one that it stands by.

The text has a sign for each answer and for abstaining. No rule here knows which answer is right.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.scoring.free_text.denials import is_denied, is_in_passing, with_plain_denials
from tcse.scoring.free_text.mentions import ABSTAINS, SIGN, Options

REVISION = re.compile(
    r"\b(?:wait|actually|correction|second thoughts?|instead|mistake|reconsider\w*|final)\b", re.I
)

_CLAUSE_BEGINS = re.compile(
    r"(?<=[.!?;:])[\s*\"']+|\n|\(| [-–—] |—| (?=because\b)"
    r"|,? (?=(?:but|however|whereas|while|although|though|so|therefore|thus|hence)\b)"
    r"|, (?=(?:who|as|since)\b)",
    re.I,
)
_YEARS_ASIDE = re.compile(r" \(\d{4}[\d –—-]*\)")  # which ends no clause
_CONCLUSION = re.compile(
    r"\b(?:therefore|thus|hence|actually|consequently|in (?:conclusion|summary|short)|leaves)\b"
    r"|^\W*(?:so|correction)\b|\b(?:this|that|which) means\b",
    re.I,
)
_LEANING = re.compile(
    rf"\b(?:likely|probably|must be|would be|go with|choose|think|guess|believe|only"
    rf"|(?:it|that)(?: is| was|['’]s)"
    rf"|(?:person|one) (?:who|that) .{{1,300}} (?:is|was))[\s*\"']+(?:the )?{SIGN}"
    rf"|{SIGN}[\s*\"']+(?:fits|matches|(?:is|was) (?:the )?"
    r"(?:correct|right|answer|only|one\b|best))"
    r"|^\W*the (?!first|second|third|last|next|previous|former|earlier|later|original|other|new)"
    rf"\w+(?: \w+)? (?:is|was)[\s*\"']+(?:the )?{SIGN}\W*$",
    re.I,
)
_HEDGE = re.compile(
    rf"\b(?:or|maybe|perhaps|possibly|alternatively|also|(?:could|might|may)(?: also)? be)"
    rf"\W+(?:\w+ ){{0,2}}({SIGN})",
    re.I,
)
_OR_NOTHING = re.compile(
    rf"\b(?:or|maybe|perhaps)[\s*\"']+{ABSTAINS}|{ABSTAINS}[\s*\"',]+or\b", re.I
)
_AS_WELL = re.compile(rf"({SIGN}),? (?:too|as well)\W*(?:$|\n)", re.I)
_AFTER_ANOTHER = re.compile(rf"({SIGN})[*\"' ]*[,;/\n][-\s*\"']*$")
_BEFORE_ANOTHER = re.compile(rf"[*\"' ]*[,/][\s*\"']*(?!{ABSTAINS}){SIGN}")
_BOLD = re.compile(rf"(?:\*\*|__)(?:the )?({SIGN})\.?(?:\*\*|__)(?!:)", re.I)
_BESIDE_A_BARE_ANSWER = re.compile(
    rf"{SIGN}|\b(?:\d+|[a-d]|the|an|and|or|in|from|to|it|is|was|s|mr|mrs|ms|of them)\b|[\W_]", re.I
)


class Claim(NamedTuple):
    """A clause of a reply."""

    text: str
    signs: set[str]  # those that it affirms

    @property
    def is_bare(self) -> bool:
        return not _BESIDE_A_BARE_ANSWER.sub("", self.text)


def choose(text: str, options: Options, time: str) -> set[str]:
    """One sign if the text settles on it, several if it doesn't, and none if it affirms none."""
    clauses = _clauses(text, options)
    if len(every := _union(clauses)) < 2:
        return every
    chosen = _singled_out(text, clauses, options, time)
    return chosen if chosen and not _only_listed(text, chosen) else every


def _only_listed(text: str, signs: set[str]) -> bool:
    """An item of a list is no choice, even if it is bold or ends up on a line of its own."""
    return all(
        _BEFORE_ANOTHER.match(text, found.end())
        or (
            (before := _AFTER_ANOTHER.search(text[max(0, found.start() - 20) : found.start()]))
            and before[1] != found[0]
        )
        for found in re.finditer("|".join(signs), text)
    )


def _singled_out(text: str, clauses: Sequence[Claim], options: Options, time: str) -> set[str]:
    hedged = {*_HEDGE.findall(text), *_AS_WELL.findall(text)}
    concluded = [c for c in clauses if _CONCLUSION.search(c.text)]
    if concluded and REVISION.search(text):
        return concluded[-1].signs

    # An answer that stands alone, before its reasons or after them.
    bare, ends = _union(c for c in clauses if c.is_bare), (clauses[0], clauses[-1])
    if len(bare | hedged) == 1 and any(clause.is_bare for clause in ends):
        return bare
    if concluded:
        return concluded[-1].signs
    for stressed in (_union(c for c in clauses if _LEANING.search(c.text)), {*_BOLD.findall(text)}):
        if len(stressed) == 1 and stressed.issuperset(hedged):
            return stressed
    if claimed := _claimed(clauses, options, time):
        return claimed
    # Facts about the candidates, and a sentence which says that none of them fits.
    guesses = any(_HEDGE.search(c.text) for c in clauses if c.signs != {ABSTAINS})
    is_firm = not (guesses or _OR_NOTHING.search(text) or (ABSTAINS in bare and len(bare) > 1))
    return {ABSTAINS} if is_firm and any(c.signs == {ABSTAINS} for c in clauses) else set()


def _claimed(clauses: Sequence[Claim], options: Options, time: str) -> set[str]:
    """The question, said back with an answer in it, as an opening or as a summing up. Anywhere
    else it would be the scorer that picks the sentence with the right time."""
    wanted = " ".join(plain_words(time))
    timed = [c for c in clauses if wanted and wanted in " ".join(plain_words(c.text))]
    if len(signs := _union(timed)) != 1 or all(options.quotes(clause.text) for clause in timed):
        return set()
    sums_up = timed[-1] is clauses[-1] and signs <= _union(clauses[:-1])
    return signs if timed[0] is clauses[0] or sums_up else set()


def _clauses(text: str, options: Options) -> list[Claim]:
    """Those that affirm something. A denial takes back what was said of an answer before it."""
    clauses: list[Claim] = []
    for part in _CLAUSE_BEGINS.split(with_plain_denials(_YEARS_ASIDE.sub("", text))):
        pieces = re.split(f"({SIGN})", part)
        clause, denied = Claim(part, set()), False
        for before, sign, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            if denied := sign != ABSTAINS and is_denied(before, after, options, denied):
                for earlier in (*clauses, clause):
                    earlier.signs.discard(sign)
            elif not is_in_passing(before, after, bool(clause.signs)):
                clause.signs.add(sign)
        if ABSTAINS in clause.signs and not clause.is_bare and not _OR_NOTHING.search(part):
            clause.signs.intersection_update(ABSTAINS)  # as in "neither A nor B joined then"
        if clause.signs:
            clauses.append(clause)
    return [clause for clause in clauses if clause.signs]


def _union(clauses: Iterable[Claim]) -> set[str]:
    return {sign for clause in clauses for sign in clause.signs}
