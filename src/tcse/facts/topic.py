"""What a document is about, and which mentions are of that subject."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from tcse.common.words import plain_words, word_set
from tcse.facts.names import HONORIFICS, is_a_persons_name, name_parts, role_of
from tcse.facts.nature import Definition, Nature, definition_in, is_a_cv, is_a_ship, portrait
from tcse.facts.subject_name import is_shaped_like_a_name, subject_name
from tcse.schemas.catalogue import Catalogue
from tcse.text.cleaning import OPENS_A_SENTENCE

_OPENING = 10_000  # characters, which are enough to tell what a subject is
_LEAD_NAME = re.compile(r"(?:[^\W\d_][\w.'’-]*,? |\"[^\"]{1,30}\" ){1,12}?(?=\(|was |is )")
_TWO_NAMES = re.compile(r"(?<=[a-z,] )([A-Z][a-z]+) ([A-Z][\w-]+)(?![\w-]| [A-Z])")
_NAME_ALONE = re.compile(r"(?m)(?:^|[.,] |\b[a-z\d]+ )(?=([A-Z][\w-]+)(?:['’]s| [a-z]))")
_LIST_OF = re.compile(r"List of ([\w -]+?) of (?:the )?(.+)")
_ALIKE = [
    word_set(nouns)
    for nouns in (
        "company firm business corporation manufacturer retailer brewery publisher airline bank",
        "club team side",
        "ship vessel boat submarine destroyer steamer frigate cruiser ferry liner",
        "band group duo trio",
        "show series programme program sitcom",
        "film movie",
        "song single",
        "book novel",
        "newspaper paper",
        "organization organisation association society charity",
    )
]
# Any of a group may be called by these, but "the bank" is not just any company.
_GENERAL = word_set(
    """company firm business club team ship vessel group band show series film song single book
    paper organization organisation programme program movie"""
)
_BUILDINGS = word_set("house church hotel courthouse theatre theater mansion hall chapel synagogue")
_LEGAL = word_set("the inc ltd limited llc plc co corp corporation company gmbh ag fc f c afc")


class Topic(NamedTuple):
    name: str  # as a question says it; empty if the document gives it none
    kind: str  # of the catalogue, or empty
    is_person: bool
    pronouns: frozenset[str]
    words: frozenset[str]  # of its names
    aliases: frozenset[str] = frozenset()  # a thing's names, as plain words
    nouns: frozenset[str] = frozenset()  # that a thing may be called by
    is_plural: bool = False
    lists: str = ""  # what a page that is a list lists
    others: Mapping[str, str] = {}  # one-word names of others, and how a question can say each
    noun: str = ""  # the catalogue's, by which its kind was told
    nature: Nature = "unknown"
    gender: str = ""  # of the text's "he" or "she", whoever that is
    private: frozenset[str] = frozenset()  # the words of its title and names that identify it
    text: str = ""
    is_defined: bool = False  # the text opens by saying what its subject is
    shared_name: str = ""  # a surname that alone may mean a relative

    def is_named(self, mention: str) -> bool:
        """Whether a name, or a phrase such as "the club", is its own."""
        words = plain_words(mention)
        if self.is_person:
            known = self.words.union(plain_words(self.name))
            own = [word for word in words if word not in HONORIFICS or word in known]
            is_its_own = bool(own) and own != [self.shared_name] and words[0] != "mrs"
            return is_its_own and known.issuperset(own)
        if len(words) == 2 and words[0] in ("the", "this") and words[1] in self.nouns:
            return True
        return _core(words) in self.aliases


def read_topic(
    title: str, text: str, catalogue: Catalogue, is_common: Callable[[str], bool]
) -> Topic:
    """`text` has a heading, a paragraph, a sentence or an item on each line, without markup."""
    listed = _LIST_OF.fullmatch(title.replace("_", " "))
    name = listed[2] if listed else subject_name(title, text, is_common)
    name, _, qualifier = ("" if name.startswith("List of ") else name).partition(" (")
    opening, defined = text[:_OPENING], definition_in(text)
    nature, gender = portrait(name, qualifier, opening, defined, is_common)
    own = plain_words(re.split(r",| of | [Tt]he ", name)[0])
    words = frozenset({*own, *_full_name(text[:400], own)} - {"of", "the"})
    capitalised = re.findall(r"\b[^\Wa-z]\w+", f"{name} {title.replace('_', ' ').split('(')[0]}")
    topic = Topic(
        name,
        kind="",
        is_person=nature == "person",
        pronouns=frozenset(),
        words=words,
        lists=listed[1] if listed else "",
        others=_others(text, is_common),
        nature=nature,
        gender=gender,
        private=name_parts([*words, *plain_words(" ".join(capitalised))]),
        text=text,
        is_defined=bool(defined),
    )
    if topic.is_person:
        return _as_a_person(_with_shared_name(topic), defined, catalogue)
    return _as_a_thing(topic, qualifier, defined, catalogue, is_common)


def _with_shared_name(topic: Topic) -> Topic:
    """A text that often calls its subject "Virginia" may keep "Poe" for her husband."""
    names = topic.name.partition(",")[0].split()
    if len(names) < 2 or not any(
        last == names[-1] and first.lower() not in {*topic.words, *HONORIFICS}
        for first, last in _TWO_NAMES.findall(topic.text)
    ):
        return topic
    alone = Counter(_NAME_ALONE.findall(topic.text))
    given, surname = alone[names[0]], alone[names[-1]]
    if given < 2 or 2 * given < surname:
        return topic
    others = {short: full for short, full in topic.others.items() if short != names[-1]}
    return topic._replace(shared_name=" ".join(plain_words(names[-1])), others=others)


def _as_a_person(topic: Topic, defined: Definition | None, catalogue: Catalogue) -> Topic:
    """ "a singer and actor" is a singer first. Someone of no known calling is of the first kind."""
    phrase = f" {defined.phrase} " if defined else ""
    callings = [(k, n) for k, s in catalogue.subjects.items() if not s.names for n in s.nouns]
    said = sorted((phrase.find(f" {c[1]} "), c) for c in callings if f" {c[1]} " in phrase)
    kind, noun = said[0][1] if said else next(iter(callings), ("", ""))
    pronouns = {"male": {"he"}, "female": {"she"}}.get(topic.gender, {"he", "she"})
    pronouns |= {"i"} if not defined or is_a_cv(topic.text) else set()
    return topic._replace(kind=kind, noun=noun, pronouns=frozenset(pronouns))


def _as_a_thing(
    topic: Topic,
    qualifier: str,
    defined: Definition | None,
    catalogue: Catalogue,
    is_common: Callable[[str], bool],
) -> Topic:
    name, text = topic.name, topic.text
    kinds = {n: k for k, s in reversed(catalogue.subjects.items()) if s.names for n in s.nouns}
    called = [n for n in re.findall(r"\b[Tt]he (\w+) (?:was|is|[a-z]+ed)\b", text) if n in kinds]
    last = [word for word in plain_words(re.split(", | of ", name)[0])[-1:] if is_common(word)]
    heads = plain_words(qualifier)[-1:]
    if defined:
        first = defined.phrase.split(" and ")[0].split()
        # "Animal House is a film": a name's last word tells only if the text uses it so.
        used = [w for w in last if w in called or w in first or f"The {name}" in text[:200]]
        heads = [" ".join(first[-2:]), *first[-1:], defined.noun, *heads, *used]
        heads += re.findall(r"\b(?:company|corporation|firm)\b", defined.phrase)
    else:
        speaks = len(re.findall(r"\b(?:[Ww]e|[Oo]ur)\b", text)) > 1
        bodies = re.findall(r"\b[Tt]he (company|firm|club)\b", text)
        heads += last + ["company"] * speaks + (bodies or called * (" of " not in name))[:1]
    if topic.nature == "personified":  # a horse called "Paper Mill" is no building
        heads = [head for head in heads if kinds.get(head, "ship") == "ship"]
        heads += ["ship"] * is_a_ship(name, heads, text)
    noun = next((head for head in heads if head in kinds), "")
    kind = kinds.get(noun, "")
    nouns = {*heads, *last, *(n for group in _ALIKE if group & {*heads} for n in group & _GENERAL)}
    nouns |= {"building"} if _BUILDINGS & nouns else set()
    pronouns = {"it", *["we"] * (kind == "company"), *["they"] * bool(nouns & {"band", "club"})}
    if topic.nature == "personified":
        pronouns.add("he" if topic.gender == "male" and kind != "ship" else "she")
    return topic._replace(
        name=f"the {name}" if name and _takes_the(name, text) else name,
        kind=kind,
        noun=noun,
        pronouns=frozenset(pronouns),
        aliases=frozenset(filter(None, _aliases(name, text, kind, is_common))),
        nouns=frozenset(nouns),
        is_plural=bool(defined and defined.is_plural and name.endswith("s")),
    )


def _full_name(text: str, own: list[str]) -> list[str]:
    """The name with which the article opens, which often has more parts than the title."""
    lead = _LEAD_NAME.match(text)
    if not lead or not is_shaped_like_a_name(lead[0].partition(",")[0]):
        return []
    words = plain_words(re.split(r",| of ", lead[0])[0])
    return words if set(words) & set(own) and not OPENS_A_SENTENCE.match(text) else []


def _others(text: str, is_common: Callable[[str], bool]) -> dict[str, str]:
    """A surname that only one person has, and a name in capitals such as "FIFA"."""
    bearers = defaultdict(set)
    for first, last in _TWO_NAMES.findall(text):
        bearers[last].add(first)
    found = {
        name: name for name in re.findall(r"\b[A-Z]{3,}\b", text) if not is_common(name.lower())
    }
    for last, firsts in bearers.items():
        if len(firsts) == 1 and is_a_persons_name(full := f"{min(firsts)} {last}"):
            found[last] = full
    return found


def _core(words: list[str]) -> str:
    return " ".join(word for word in words if word not in _LEGAL)


def _aliases(name: str, text: str, kind: str, is_common: Callable[[str], bool]) -> Iterator[str]:
    words = _core(plain_words(name.partition(", ")[0])).split()
    yield " ".join(words)
    if (lead := re.match(r'"?([^(),\n"]{3,80}?)"? (?:\(|is |was )', text)) and {*words} & {
        *plain_words(lead[1])
    }:
        yield _core(plain_words(lead[1]))
    short = re.search(r"\((?:[\w ]+[:;] )?\"?([A-Z]{2,7})\"?[);,]", text[:200])
    if short and (short.start() < text.find("\n") or short[1][0] == name[:1]):
        yield short[1].lower()
    if kind == "ship":
        yield " ".join(words[1:])
    if kind in ("company", "club") and words and not is_common(words[0]):
        yield words[0]
    if kind == "company" and len(words) > 2:
        yield " ".join(words[:-1])


def _takes_the(name: str, text: str) -> bool:
    if name.startswith(("The ", "A ")):
        return False
    before = re.findall(rf"(\b[Tt]he |)\"?{re.escape(name.partition(', ')[0])}(?!\w| [A-Z])", text)
    if not before:
        return bool(
            re.match(rf"The {re.escape(name.split()[0])}", text)
            or role_of(name)
            or name[:4].isdecimal()
        )
    return 2 * sum(map(bool, before)) >= len(before)
