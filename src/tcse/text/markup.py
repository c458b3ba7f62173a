"""What a reader sees of Markdown and HTML."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from tcse.text.spans import Text

_INLINE = MarkdownIt("commonmark").enable("strikethrough").disable("text_join")
_MAY_BE_MARKUP = re.compile(r"[*_<&`\\~]|\]\(")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_FRONT_MATTER = re.compile(
    r"\A\ufeff?(---|\+\+\+)\s*\n\w[\w -]* ?[:=].*?\n\1[ \t\r]*$", re.S | re.M
)
_STRUCK_OUT = re.compile(r"<(del|s|strike)(?: [^<>]*+)?>.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_SITE_TAG = re.compile(r"\{%[^{}]{0,300}%\}|(?<=\]\()\{\{[^{}]{0,300}\}\}")
# Markdown would take these for code and for emphasis.
_TOKENISERS_QUOTES = re.compile(r"(`` ?)[^`\n]{1,300}?( ?'')")
_ESCAPED_AGAIN = re.compile(r"&( ?amp ?;)++(?=#?\w{2,32};)|&( ?(?:amp ?;)++)")
_ESCAPED_BREAK = re.compile(r"&lt;br ?/?&gt;")
_FOOTNOTE = re.compile(r"\[\^\w{1,20}\]|<sup\b[^<>]*+>(?:<[^<>]*+>|[\d\[\],*†–a-c ])*?</sup>")
_TARGET = re.compile(r"\]\((?:[^()]|\([^()]*+\))*+\)")
_BREAK = re.compile(r"(?i)</?(?:br|p|div|li|td|th|tr|h\d)\b")
_TAG = re.compile(r"(?i)</?(?:[abiup]|em|strong|span|small|cite|abbr|font|ins|mark|time|su[bp])\b")


def without_comments(document: str) -> str:
    """Blanked, and not cut out, so that all else keeps its place."""
    return _COMMENT.sub(_blank, document)


def what_stands(document: str, with_front_matter: bool = False) -> str:
    """With all blanked that the document doesn't say: comments, front matter and deletions."""
    document = _STRUCK_OUT.sub(_blank, without_comments(document))
    document = _SITE_TAG.sub(_blank, document) if "{" in document else document
    return document if with_front_matter else _FRONT_MATTER.sub(_blank, document)


def _blank(found: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", found[0])


def rendered(text: Text) -> Text:
    """Without emphasis, links' targets, images, footnote marks, tags and struck-out words."""
    text = text.replaced(_FOOTNOTE) if "[^" in text.words or "<sup" in text.words else text
    if not _MAY_BE_MARKUP.search(text.words):
        return text
    text = text.replaced(_TOKENISERS_QUOTES, '"').replaced(_ESCAPED_AGAIN)
    text = text.replaced(_ESCAPED_BREAK, " ")
    return Text.joined(_visible(text)).trimmed()


def _visible(text: Text) -> Iterator[Text | str]:
    """The parser gives no offsets, so each of its tokens is found again after the last."""
    place, is_struck = 0, False
    for token in _INLINE.parseInline(text.words)[0].children or ():
        source = token.content if token.type in ("text", "code_inline", "html_inline") else ""
        source = token.markup if token.type == "text_special" else source
        if token.type in ("link_close", "image") and token.markup != "autolink":
            place = target.end() if (target := _TARGET.search(text.words, place)) else place
        elif token.type in ("s_open", "s_close"):
            is_struck = token.type == "s_open"
        if not source or (start := text.words.find(source, place)) < 0:
            continue
        piece = text.cut(start, place := start + len(source))
        if token.type == "html_inline" and _BREAK.match(source):
            yield " "
        elif not is_struck and not (token.type == "html_inline" and _TAG.match(source)):
            is_escape = token.type == "text_special"
            yield (
                Text(token.content, [piece.places[-1]] * len(token.content)) if is_escape else piece
            )
