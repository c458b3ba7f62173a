"""Word a question from an attribute's name and what stands above it."""

import re
from collections.abc import Iterator

from tcse.common.words import plain_words, word_set
from tcse.facts.attributes.values import Document, Wording, singular
from tcse.facts.statements import Statement
from tcse.time.phrases import without_times

_LONGEST_LABEL = 12  # words
_NUMBERING = re.compile(
    r"(?i)^(?:(?:table|figure|appendix|section|part)\b ?[\w.]{0,5}[:.] ?|[\d.]+[.)]? )"
)
# These label a table or a part of a document, and don't say what it is about.
_FURNITURE = word_set(
    """reference history historical schedule table summary overview current past previous change
    update updated list detail introduction background by over time year yearly annual our rate
    price pricing fee limit amount value information policy guide notes note appendix general
    revision new and log effective from date sheet data are follow following as below is here
    were a an copy final untitled file document book"""
)
_OF_AN_EXPORT = re.compile(
    r"(?i)=|^\w+(?: \w+)?: |\b(?:report|export(?:ed)?|generated|sheet ?\d)\b"
)
_LINKS = ("of", "for", "in", "at", "on", "to", "per")


def lowered(label: str, document: Document) -> str:
    """A heading's capitals are not a name's."""

    def plain(word: re.Match[str]) -> str:
        lower = word[0].lower()
        return lower if document.is_common_word(singular(lower)) or lower in _LINKS else word[0]

    words = " ".join(label.replace("_", " ").strip(" :*").split())
    is_shouted = words.isupper() and len(words) > 5
    return re.sub(r"\b[A-Z][a-z]+\b", plain, words.title() if is_shouted else words)


def worded(
    attribute: str,
    of: str,
    statement: Statement,
    document: Document,
    is_a_header: bool = False,
    asks: str = "What",
) -> Wording:
    """`of` is whose attribute it is, with its preposition, as far as the statement says."""
    is_vague = not of and _FURNITURE.issuperset(map(singular, plain_words(attribute)))
    if is_a_header or is_vague:
        topic = next(_topics(statement, f"{attribute} {of}", document, climbs=not of), "")
        of = (f"{topic} {of}" if of.startswith("in ") else f"{of} {topic}").strip()
    if (owner := document.owner) and owner.lower() not in f"{attribute} {of}".lower():
        of = f"{of} {'at' if of or ' ' in attribute else 'of'} {owner}".strip()
    article = "" if re.match(r"(?:[A-Z]\w+ )*[A-Z]\w+['’]s ", attribute) else "the "
    phrase = f"{article}{attribute} {of}".strip()
    return Wording(of.partition(" ")[2], attribute, f"{asks} was {phrase}", f"{asks} is {phrase}")


def label_above(statement: Statement, document: Document) -> str:
    """The nearest that could name an attribute."""
    return next((lowered(label, document) for label in _labels(statement, document)), "")


def _labels(statement: Statement, document: Document) -> Iterator[str]:
    lead_in = [statement.lead_in] * (statement.is_item or statement.has_bullet)
    for text in (*lead_in, *reversed(statement.headings)):
        label = without_times(_NUMBERING.sub("", text.words)).strip(" :.()–—-")
        is_a_sentence = text.words.endswith(".") or re.search(
            r"\b(?:is|are|was|were|ha[sd]|have)\b", label
        )
        if (
            text != statement.text
            and 0 < len(label.split()) <= _LONGEST_LABEL
            and not is_a_sentence
            and not _OF_AN_EXPORT.search(label)
        ):
            yield label


def _topics(statement: Statement, said: str, document: Document, climbs: bool) -> Iterator[str]:
    """What each label adds to the words that are said, as "for mileage"."""
    known = _FURNITURE | set(map(singular, plain_words(said)))
    known |= {*map(singular, plain_words(document.owner)), *(f"{word}ship" for word in known)}
    labels = [
        *_labels(statement, document),
        without_times(document.outline.title.replace("-", " ")),
    ]
    for label in labels if climbs else labels[:-1][:1]:
        words = label.split()
        new = [
            n
            for n, w in enumerate(words)
            if not known.issuperset(map(singular, plain_words(w)))
            and w.lower() not in (*_LINKS, "the")
            and not re.fullmatch(r"(?i)\(?(?:v|book)?\d{1,2}\)?", w)  # of a file's copy
        ]
        if new:
            own = " ".join(words[new[0] : new[-1] + 1]).strip(",:")
            link = words[new[0] - 1].lower() if new[0] else ""
            is_a_name = label == document.outline.topic.name
            has_own_capitals = is_a_name or not (label.istitle() or label[1:].islower())
            own = own if has_own_capitals else lowered(own, document)
            yield f"{link if link in _LINKS else 'for'} {own}"
