import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tcse.generation.templates.damage import markup
from tcse.text.blocks import plain_text
from tcse.text.nesting import MAX_NESTING, is_too_deep
from tcse.text.sentences import dated_sentences, tidy
from tcse.text.wikitext import as_prose


@pytest.mark.parametrize(
    ("wikitext", "prose"),
    [
        (
            "'''Ada''' joined the [[Royal Navy|navy]].<ref>A book, 1950.</ref>",
            "Ada joined the navy.",
        ),
        ("{{As of|2015}}, she had {{formatnum:6000}} bees.", "As of 2015, she had 6,000 bees."),
        ("She swam {{convert|5|km|mi}}.{{sfn|Roe|1990}}", "She swam 5 kilometres."),
        ("{{Infobox person|born=1900}}\n[[File:A.jpg|thumb|In 1950]]She sang.", "She sang."),
        ("She was ''[[Flight]]'''s editor.", "She was Flight's editor."),
        ("She stood {{convert|5|ft|9|in|cm}} tall.", "She stood 5 feet 9 inches tall."),
        ("She ran {{convert|5|mi|km|1}}.", "She ran 5 miles."),
        ("{|\n| [[A]] || 1950\n|}\nShe <small>[[sing|sang]]</small>.", "She sang."),
    ],
)
def test_markup_becomes_prose(wikitext, prose):
    assert as_prose(wikitext) == prose


def test_a_template_that_cannot_be_rendered_drops_its_sentence():
    assert markup(as_prose("She joined {{some club|Avon}} in 1950."))


OPENERS = ["[[a|", "{{a|", "{|\n", "<ref>", "<b>", "<div>", "["]
PIECES = [
    *OPENERS,
    *"]] }} ] </b> </ref> <!-- --> < > | = '' &# * _ ` ( ) \" . A 1950".split(),
    "\n",
    " ",
]
SOUP = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@pytest.mark.parametrize("opener", OPENERS)
def test_markup_may_be_open_up_to_the_limit(opener):
    most = MAX_NESTING // max(opener.count("["), 1)
    assert not is_too_deep(opener * most)
    assert is_too_deep(opener * (most + 1))


def test_markup_that_closes_is_no_nesting():
    assert not is_too_deep("[[a]] {{b|[1]}} <b>c</b><br><li>" * 500)


@pytest.mark.parametrize("unclosed", [*OPENERS, "<x a='", "<!--"])
def test_the_parser_is_given_only_short_closed_spans(unclosed, monkeypatch):
    given, parse = [], mwparserfromhell.parse
    monkeypatch.setattr(
        mwparserfromhell, "parse", lambda text, **k: given.append(text) or parse(text, **k)
    )
    assert as_prose("She [[sing|sang]].\n\n" + (unclosed + "word " * 500) * 20).startswith(
        "She sang."
    )
    assert given == ["[[sing|sang]]"]


@given(SOUP)
def test_no_markup_reaches_back_into_the_paragraph_before_it(soup):
    text = plain_text(f"She joined the [[Royal Navy|navy]] in 1950.\n\n{soup}")
    sentences = [tidy(sentence) for sentence in dated_sentences(text)]
    assert sentences[0] == "She joined the navy in 1950."
    assert len(text) <= 30 + 2 * len(soup)
