"""What an article is about, and which mentions are of that subject."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from tcse.common.words import plain_words, word_set
from tcse.facts.names import is_a_persons_name, names_in, role_of
from tcse.generation.templates import people
from tcse.schemas.catalogue import Catalogue
from tcse.text.dates import MONTH

DEFINITION = re.compile(r"\b(is|was|are|were) (?:an?|the) ((?:[\w'’./–&-]+,? ){0,9}[\w-]+)")
_NOUN_ENDS = re.compile(
    r",? (?:in|of|from|on|at|for|by|that|which|who|with|to|near|between|built|known|held|written"
    r"|[a-z]+(?:ed|ing) (?:in|by|at|on|for|as|to|from|between|the|an?|and|near|\d+))\b"
)
_CV = re.compile(
    r"(?i:(?:work |professional )?(?:experience|employment)(?: history)?|work history)"
)
_ABOUT = re.compile(
    r"^(?:(?:an? |the |our )?(?:brief |short |company )?(?:history|story|timeline) of|about"
    r"|(?:cv|curriculum vitae|r[eé]sum[eé])(?: of| ?[:–—|-])?) "
    r"|(?: ?[:–—|,]| -|['’]s)? (?:an? |our )?(?:brief |short |company |corporate )?"
    r"(?:history|story|timeline|milestones|cv|curriculum vitae|r[eé]sum[eé])$",
    re.IGNORECASE,
)
_TWO_NAMES = re.compile(r"(?<=[a-z,] )([A-Z][a-z]+) ([A-Z][\w-]+)(?![\w-]| [A-Z])")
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
    name: str  # as a question says it; empty if the article gives it none
    kind: str  # of the catalogue, or empty
    is_person: bool
    pronouns: frozenset[str]
    words: frozenset[str]  # of a person's names
    aliases: frozenset[str]  # a thing's names, as plain words
    nouns: frozenset[str]
    is_plural: bool
    lists: str  # what a page that is a list lists
    others: Mapping[str, str]  # one-word names of others, and how a question can say each

    def is_named(self, mention: str) -> bool:
        """Whether a name, or a phrase such as "the club", is its own."""
        words = plain_words(mention)
        if self.is_person:
            own = [word for word in words if word not in people.HONORIFICS or word in self.words]
            return bool(own) and self.words.issuperset(own) and words[0] != "mrs"
        if len(words) == 2 and words[0] in ("the", "this") and words[1] in self.nouns:
            return True
        return _core(words) in self.aliases


def read_topic(
    title: str, text: str, catalogue: Catalogue, is_common: Callable[[str], bool]
) -> Topic:
    """`text` has a heading, a sentence or an item on each line, without markup."""
    name, _, qualifier = _name_of(title, text).partition(" (")
    listed = _LIST_OF.fullmatch(name)
    name = listed[2] if listed else "" if name.startswith("List of ") else name
    known = people.read_topic(f"{name} ({qualifier}", text[:5000], is_common)
    is_cv = any(_CV.fullmatch(line.strip(" #=.:")) for line in text.splitlines())
    defined = DEFINITION.search(re.sub(r" \([^()]*\)", "", text[:700])[:400])
    phrase = _NOUN_ENDS.split(defined[2])[0].lower().replace(",", "") if defined else ""
    others = _others(text, is_common)
    things = [(n, k) for k, s in catalogue.subjects.items() if s.names for n in s.nouns]
    # With no "he" or "she", "the mill" shows that "Harker Mill" is no person.
    called = [
        n for n in re.findall(r"\b[Tt]he (\w+) (?:was|is|[a-z]+ed)\b", text) if n in dict(things)
    ]
    is_a_thing = not re.search(r"\b(?:[Ss]?[Hh]e|[Hh]is|[Hh]er)\b", text) and bool(
        called or phrase.rpartition(" ")[2] in dict(things)
    )
    if (known.is_person and not is_a_thing) or (is_cv and is_a_persons_name(name, True)):
        kinds = [
            (at, kind)
            for kind, subject in catalogue.subjects.items()
            for noun in subject.nouns
            if not subject.names and (at := f" {phrase} ".find(f" {noun} ")) >= 0
        ]
        pronouns = {"male": {"he"}, "female": {"she"}}.get(known.gender, {"he", "she"})
        pronouns |= {"i"} if is_cv or not defined else set()
        words = known.names.union(plain_words(name))
        kind, none = min(kinds)[1] if kinds else "person", frozenset[str]()
        return Topic(name, kind, True, frozenset(pronouns), words, none, none, False, "", others)
    heads = [*phrase.split(" and ")[0].split()[-1:], *plain_words(qualifier)[-1:]]
    heads += [word for word in plain_words(re.split(", | of ", name)[0])[-1:] if is_common(word)]
    speaks = len(re.findall(r"\b(?:[Ww]e|[Oo]ur)\b", text)) > 1 and not defined
    if not defined:
        heads += ["company"] * speaks + (
            re.findall(r"\b[Tt]he (company|firm|club)\b", text) or called * (" of " not in name)
        )[:1]
    nouns = {*heads, *(n for group in _ALIKE if group & {*heads} for n in group & _GENERAL)}
    nouns |= {"building"} if _BUILDINGS & nouns else set()
    kind = next((kind for head in heads for noun, kind in things if noun == head), "")
    pronouns = {
        "it",
        *["she"] * (known.is_personified or kind == "ship"),
        *["we"] * (kind == "company"),
    }
    pronouns |= {"they"} if nouns & {"band", "club"} else set()
    if not kind and re.search(r"\b(?:company|corporation|firm)\b", phrase):
        kind = "company"
    aliases = frozenset(filter(None, _aliases(name, text, kind, is_common)))
    is_plural = bool(defined and defined[1] in ("are", "were") and name.endswith("s"))
    if name and _takes_the(name, text):
        name = f"the {name}"
    lists = listed[1] if listed else ""
    return Topic(
        name,
        kind,
        False,
        frozenset(pronouns),
        frozenset(),
        aliases,
        frozenset(nouns),
        is_plural,
        lists,
        others,
    )


def _name_of(title: str, text: str) -> str:
    """A file's name may say nothing of its subject. Its first line or words then do."""
    title = _ABOUT.sub("", " ".join(title.replace("_", " ").split()))
    own, opening = plain_words(title.partition(" (")[0]), set(plain_words(text[:3000]))
    is_a_file = title.islower() or re.fullmatch(
        r"(?i:untitled|cv|history|about|r[eé]sum[eé])", title
    )
    if not is_a_file and (len(own) > 1 or opening.issuperset(own)):
        return title
    for line in text[:600].splitlines()[:3]:
        line = _ABOUT.sub("", line.strip("#= "))
        for start, end in names_in(line)[:1]:
            name = line[start:end]
            is_whole = re.match(r"$| ?[(,|–—-]| (?:is|was|are|were|began|started) ", line[end:])
            is_a_label = _ABOUT.search(f"x {name}") or re.match(rf"{MONTH}|Our |It$|S?[Hh]e$", name)
            if start < 2 and is_whole and not is_a_label:
                return name
    return "" if is_a_file else title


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
    if short := re.search(r"\((?:[\w ]+[:;] )?\"?([A-Z]{2,7})\"?[);,]", text[:200]):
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
