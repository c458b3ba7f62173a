"""Tell an article's prose from its headings, lists and reference sections."""

import re
from collections.abc import Iterator

HEADING = re.compile(r"(={2,6}(?=.*==$)|#{1,6} )(.*)")
LIST_ITEM = re.compile(r"[*#•·▪‣◦|!:;^↑–—-]|\d{1,3}[.)] ")
# Words that have a capital only because they open a sentence.
OPENS_A_SENTENCE = re.compile(
    r"(?:He|She|His|Her|It|Its|They|Their|The|This|These|That|There|An|A(?= [a-z])|In|On|At|By|As"
    r"|For|From|With|After|Before|During|While|When|Following|Upon|Between|Since|Although|Despite"
    r"|However|Later|Also|But)[ ,]"
)

_BACK_MATTER = re.compile(
    r"((primary|secondary|selected|published|general|cited|other) )?"
    r"((references?|notes?|footnotes|endnotes|citations|sources|bibliography|further reading"
    r"|external links?|see also|works cited|publications|discography|filmography)( and | & |, )?)+"
    r"[.:]?",
    re.IGNORECASE,
)
_BARE_HEADING = re.compile(r"[A-Z][A-Za-z'’-]*,?(?: [A-Za-z&'’-]+,?){0,6}(?: \([\d –-]+\))?([.:]?)")
_BARE = 7  # a level below all those of marked headings


def paragraphs(text: str) -> Iterator[str]:
    """The lines of prose, less headings, lists and reference sections."""
    skipping_below, stop = 0, ""
    for line in map(str.strip, text.splitlines()):
        is_short = len(line) < 200
        if is_short and (heading := HEADING.fullmatch(line)):
            level = len(heading[1].strip())
            if not skipping_below or level <= skipping_below:
                skipping_below = level if _BACK_MATTER.fullmatch(heading[2].strip("= ")) else 0
        elif len(line) < 40 and _BACK_MATTER.fullmatch(line):
            skipping_below, stop = skipping_below or _BARE, "" if line[-1].isalpha() else line[-1]
        elif skipping_below == _BARE and is_short and (bare := _BARE_HEADING.fullmatch(line)):
            # Only a heading punctuated like the last: "He wrote little." is none.
            skipping_below = 0 if bare[1] == stop else _BARE
        elif line and not skipping_below and not LIST_ITEM.match(line):
            yield line
