"""Word as Markdown, by way of HTML."""

import io

import mammoth

from tcse.sources.documents.html import as_markdown, parsed
from tcse.sources.documents.marks import Converted
from tcse.sources.documents.office import properties

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
"""


def convert(content: bytes) -> Converted:
    """The format has neither lines nor pages until it is laid out."""
    title, date = properties(content)
    html = mammoth.convert_to_html(
        io.BytesIO(content),
        style_map=_STYLES,
        include_embedded_style_map=False,
        convert_image=lambda image: [],
    )
    return Converted(as_markdown(parsed(html.value)), "", title, date)
