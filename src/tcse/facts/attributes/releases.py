"""Which version was the latest when, from the dated headings of a changelog."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import PurePosixPath

from tcse.facts.attributes.values import (
    DatedValue,
    Document,
    When,
    Wording,
    cues_in,
    says_no_rule,
    since,
    when_of,
)
from tcse.text.spans import Text
from tcse.time.periods import FOR_EVER

_LOG = re.compile(
    r"(?i)\b(?:change ?log|changes|(?:release|version|revision) (?:history|notes|log)"
    r"|releases|history"
    r"|what['’]?s new(?: in)?|news|readme|index|docs?)\b(?: (?:of|for)\b)?"
)
_NUMBERED = re.compile(
    r"(?i)\[?(?P<name>(?:[a-z][\w.+-]* ){0,3}?)(?P<word>(?:version|release) |v)?"
    r"(?P<number>\d+(?(word)(?:\.\d+)*|(?:\.\d+)+))(?P<early>[.-]?(?:a|b|rc|alpha|beta|dev|pre)[.\d]*)?\b"
)
_AROUND_A_DATE = re.compile(r"(?i)(?:\W|released?|date|on|yanked|lts|latest)*")
_OF_BUILDS = re.compile(r"(?i)\b(snapshot|release|build)s\b")


def of_versions(name: str, noun: str, state: str) -> Wording:
    stem = f"Which {noun} of {name}"
    return Wording(name, "version", f"{stem} was {state}", f"{stem} is {state}")


def product_of(document: Document) -> str:
    """From the first of its title, first heading and folder that says more than "Changelog"."""
    outline, said = document.outline, document.outline.said
    first = [each.text.words for each in said[:1] if each.heading == each.text]
    for words in (*first, outline.title, PurePosixPath(document.file).parent.name):
        name = " ".join(
            _LOG.sub(
                "", re.sub(r"(?<=\w)[-_](?=[a-z])", " ", words) if words.islower() else words
            ).split()
        )
        if (name := name.strip(" :–—-")) and not re.search(r"^\d|\d\.\d|^Untitled", name):
            head, space, rest = name.partition(" ")
            is_a_name = re.search(rf"[a-z,] {re.escape(head.capitalize())}\b", outline.text)
            name = head.capitalize() + space + rest if head.islower() and is_a_name else name
            return (
                f"the {name}"
                if len(name.split()) > 3 or name.endswith(("Policy", "policy"))
                else name
            )
    found = re.search(r"changes to ([A-Z][\w.+-]*(?: [A-Z]\w*)*) (?:will|are)", outline.text[:500])
    return found[1] if found else "the project"


def read_releases(document: Document) -> Iterator[DatedValue | tuple[int, str]]:
    found = list(_releases(document))
    return in_order(found) if len(found) > 1 else iter(())


def rank_of(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,18}", version)))


def in_order(
    ranked: Iterable[tuple[DatedValue, tuple[int, ...]]],
) -> Iterator[DatedValue | tuple[int, str]]:
    """A fix to an older line, a preview or a withdrawn release leaves "the latest" in doubt."""
    found = sorted(ranked, key=lambda each: (each[0].when.period.a.possible, each[1]))
    doubts, highest, kept = list[tuple[int, int]](), dict[str, tuple[int, ...]](), []
    starts = [value.when.period.a.possible.first for value, _ in found]
    for (value, rank), (start, end) in zip(found, pairwise([*starts, FOR_EVER]), strict=True):
        if rank < highest.get(value.wording.subject, (0,)):
            doubts.append((start, end))
            yield value.statement, "not_the_latest_version"
        else:
            highest[value.wording.subject] = rank
            kept.append((value, len(doubts)))
    for (value, first), last in zip(kept, [*(at for _, at in kept[1:]), len(doubts)], strict=False):
        yield value._replace(doubts=doubts[first:last])


def _releases(document: Document) -> Iterator[tuple[DatedValue, tuple[int, ...]]]:
    """Each with its rank among versions, which is empty if it is no regular release."""
    outline, said, product = document.outline, document.outline.said, ""
    opening = " ".join([outline.title, *(each.text.words for each in said[:2])])
    builds = _OF_BUILDS.search(opening)
    for number, statement in enumerate(said):
        text = statement.text
        if (
            statement.cells
            or len(text.words) > 80
            or not re.search(r"\d[.-]\d|(?i:v|version )\d", text.words)
        ):
            continue
        is_heading, numbered = statement.heading == text, _NUMBERED.match(text.words)
        rest = text.cut(numbered.end()) if numbered else text
        if numbered and is_heading and not rest.words.strip("] ") and number + 1 < len(said):
            rest = said[number + 1].text
            text = Text.joined([text, rest], " ")
        when = _date_alone(rest, document, has_a_name=is_heading)
        if not when or says_no_rule(rest.words) or document.is_no_rule(number):
            continue
        product = product or product_of(document)
        if numbered and (
            numbered["word"]
            or numbered["number"].count(".") > 1
            or not numbered["name"]
            or is_heading
        ):
            value = text.cut(numbered.start("number"), numbered.end())
            is_regular = not numbered["early"] and "yanked" not in rest.words.lower()
            rank = rank_of(numbered["number"]) * is_regular
            wording = of_versions(numbered["name"].strip() or product, "version", "the latest")
        elif not numbered and is_heading and builds and when.text.start == text.start:
            value, rank = when.text, (1,)
            wording = of_versions(product, builds[1].lower(), "the latest")
        else:
            continue
        aliases = [f"v{value.words}"] * bool(numbered)
        yield (
            DatedValue(
                wording, value, when, number, text, [f"# {outline.title}"], "releases", aliases
            ),
            rank,
        )


def _date_alone(text: Text, document: Document, has_a_name: bool) -> When | None:
    """A heading may also give the release a name, after its date."""
    cues = cues_in(text.words, document.dating)
    when = when_of(cues, text, document.dating)
    if not when or when.period.word != "in" or when.period.a.grain not in ("day", "month"):
        return None
    before, after = text.words[: cues[0].start], text.words[cues[0].mention.end :]
    is_alone = _AROUND_A_DATE.fullmatch(before) and (has_a_name or _AROUND_A_DATE.fullmatch(after))
    return when._replace(period=since(when.period.a)) if is_alone else None
