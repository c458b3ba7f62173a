"""Render wikitext as prose. Words that can't be rendered leave a mark that drops their sentence."""

import re
from collections.abc import Callable, Iterator

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode

from tcse.text import nesting

HOLE = "\ufffd"

_IS_WIKITEXT = re.compile(r"\[\[[^\[\]\n]+\]\]|\{\{[^{}]|'''\w|</ref>")
# A site's Markdown has {{ tags }} and [[links]] too.
_IS_MARKDOWN = re.compile(r"\A---\s|\]\((?:\{|/|https?:)|^#{2,6} \S", re.MULTILINE)
_IS_A_WIKIS = re.compile(r"'''\w|</ref>|^==.+==$", re.MULTILINE)
# A larger span is an infobox or a table, and would only be slow to parse.
_LONGEST_SPAN, _MOST_BRACKETS = 5000, 100
_HIDDEN_LINK = re.compile(r"(?i:file|image|category|media):|[a-z]{2,3}(?:-[a-z]+)?:")
_TAG = re.compile(r"</?([A-Za-z]\w*+)[^<>]*+>")
_FOOTNOTE = re.compile(
    r"sfn\w*|efn.*|refn|r|rp|ref|ref label|note|harv|#tag:ref|cref2?|cn|fact|.* needed|clarify"
    r"|when|who|which|where|why|by whom|dead link|dubious|failed verification|anchor|-|clear"
)
_FIXED = {
    **dict.fromkeys(("ndash", "en dash", "--"), "–"),
    **dict.fromkeys(("snd", "spnd", "spaced ndash", "spaced en dash"), " – "),
    **dict.fromkeys(("mdash", "em dash"), "—"),
    **{"nbsp": " ", "'": "'", "'s": "'s", "' \"": "'\"", "\" '": "\"'"},
}
_UNITS = {
    **{"km": "kilometres", "m": "metres", "cm": "centimetres", "kg": "kilograms"},
    **{"mi": "miles", "ft": "feet", "in": "inches", "yd": "yards", "lb": "pounds", "oz": "ounces"},
    **{"acre": "acres", "ha": "hectares", "mph": "miles per hour", "km/h": "km/h"},
}

_Arguments = list[str]


def _number(text: str) -> str:
    return f"{int(text):,}" if text.isdecimal() and len(text) < 20 else text


def _convert(args: _Arguments) -> str:
    """ "6|ft|4|in|m" has two amounts, but the last of "6|ft|m|1" is a precision."""
    has_two = len(args) > 3 and args[2][:1].isdecimal()
    measures = [(args[at], _UNITS.get(args[at + 1])) for at in ((0, 2) if has_two else (0,))]
    if not all(unit and amount != "1" for amount, unit in measures):
        return HOLE
    return " ".join(f"{_number(amount)} {unit}" for amount, unit in measures)


def _ship(prefix: str) -> Callable[[_Arguments], str]:
    return lambda args: f"{prefix} {args[0]}"


_RENDERED: dict[str, Callable[[_Arguments], str]] = {
    **dict.fromkeys(("nowrap", "nobr", "small", "abbr", "ill", "nihongo"), lambda args: args[0]),
    **dict.fromkeys(("lang", "transl", "transliteration"), lambda args: args[-1]),
    **dict.fromkeys(("convert", "cvt"), _convert),
    **{prefix.lower(): _ship(prefix) for prefix in ("HMS", "HMAS", "USS", "SMS", "SS", "RMS")},
    "as of": lambda args: f"As of {args[0]}",
    "sortname": lambda args: f"{args[0]} {args[1]}",
}


def as_prose(text: str) -> str:
    """Plain text is returned as it is. Markup that is nested too deeply gives no prose."""
    if not _IS_WIKITEXT.search(text) or (
        _IS_MARKDOWN.search(text) and not _IS_A_WIKIS.search(text)
    ):
        return text
    try:
        prose = "".join(_rendered_pieces(nesting.without_notes(text)))
    except nesting.TooDeep:
        return ""
    lines = [_unstyled(line).strip() for line in prose.split("\n")]
    # A hole alone on its line is an infobox or a banner. A single line break is a space.
    joined = "\n".join(line if line.strip(HOLE + " ") else "" for line in lines)
    return re.sub(r"(?m)^([^\n=*#:;|!{][^\n]*)\n(?=[^\n=*#:;|!{])", r"\1 ", joined).strip()


def _rendered_pieces(text: str) -> Iterator[str]:
    """The parser sees one closed span at a time, since it is quadratic on markup left open."""
    done = 0
    for start, end in nesting.outermost_spans(text):
        yield _without_tags(text[done:start])
        yield _render_span(text[start:end])
        done = end
    yield _without_tags(text[done:])


def _render_span(span: str) -> str:
    if (tag := _TAG.match(span)) and tag[1].lower() not in nesting.INLINE_TAGS:
        return _in_place_of(tag)
    is_large = len(span) > _LONGEST_SPAN or span.count("[") + span.count("{") > _MOST_BRACKETS
    if is_large or span.startswith("{|"):
        return HOLE
    # The parser never sees a tag, since it is exponential on broken ones.
    span = _without_tags(span).replace("<", HOLE).replace("\n", " ")
    return _render(mwparserfromhell.parse(span, skip_style_tags=True))


def _without_tags(text: str) -> str:
    return _TAG.sub(_in_place_of, text)


def _in_place_of(tag: re.Match[str]) -> str:
    name = tag[1].lower()
    if name in nesting.INLINE_TAGS:
        return ""
    return " " if name == "br" else f"\n{HOLE}\n" if name in nesting.BLOCK_TAGS else HOLE


def _unstyled(line: str) -> str:
    """In "''Courier'''s", as MediaWiki reads it, the odd quotation mark is an apostrophe."""
    if line.count("'''") % 2 or "''''s" in line:
        line = re.sub(r"(?<=[^\s'])'{3,4}(?=s\b)", "\0", line)
    return re.sub(r"'{2,5}|__[A-Z]++__", "", line).replace("\0", "'")


def _render(code: Wikicode) -> str:
    return "".join(map(_render_node, code.nodes))


def _render_node(node: nodes.Node) -> str:
    match node:
        case nodes.Text():
            return str(node.value)
        case nodes.HTMLEntity():
            return node.normalize()
        case nodes.Heading():
            return f"{'=' * node.level} {_render(node.title).strip()} {'=' * node.level}"
        case nodes.Wikilink():
            is_hidden = _HIDDEN_LINK.match(str(node.title).strip())
            return "" if is_hidden else _render(node.text or node.title).lstrip(":")
        case nodes.ExternalLink():
            return _render(node.title) if node.title else "" if node.brackets else HOLE
        case nodes.Template():
            return _render_template(node)
    return HOLE


def _render_template(template: nodes.Template) -> str:
    name = " ".join(str(template.name).replace("_", " ").lower().split())
    if _FOOTNOTE.fullmatch(name):
        return ""
    if name.startswith("formatnum:"):
        return _number(name.partition(":")[2].strip())
    # As an adjective, "a {{convert|5|mi|adj=on}} walk" would read "a 5 miles walk".
    if name not in _RENDERED or template.has("adj") or template.has("sing"):
        return _FIXED.get(name, HOLE)
    args = [_render(param.value).strip() for param in template.params if not param.showkey]
    try:
        return _RENDERED[name](args) or HOLE
    except IndexError:
        return HOLE
