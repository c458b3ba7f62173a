import random
import re
import textwrap
from itertools import groupby, pairwise

import pytest
import yaml

import tcse
from support.examples import SAMPLE
from tcse.common.errors import TcseError
from tcse.generation import keys, method
from tcse.generation.presets.histories.phrasebook import Phrasebook
from tcse.generation.presets.histories.plot import draw_cast, draw_plot
from tcse.generation.presets.protocol import find_preset
from tcse.generation.preview import templates_of
from tcse.generation.reasons import REASONS
from tcse.generation.rows import draw_block
from tcse.release.blind import BlindRules
from tcse.schemas.catalogue import built_in
from tcse.schemas.catalogue.wordings import expansions
from tcse.schemas.settings import GenerateParameters, GenerateSettings
from tcse.schemas.tables import Answers
from tcse.schemas.work import Article, Page
from tcse.sources.config import read_parameters
from tcse.verify.dates import stamp
from tcse.verify.periods import Time, has_its_turn
from tcse.verify.presets import row_problems, twin_problems

COMPANY = Article(
    "Harker Mills",
    """Harker Mills is a British textile company. It was founded in 1871.
In 1884, the company opened a dye works in Halifax. A flood damaged the company in 1891.
Harker Mills was bought by Dunn Holdings in 1921 after a long dispute.
In 1930, Edith Crane became managing director. The firm moved to Bradford in 1948.

Chairmen
* 1871–1902 Samuel Harker
* Walter Finch (1902–21)
""",
)
CV = Article(
    "Priya Raman",
    """Priya Raman

Experience
2019–present Senior Engineer, Northwind Systems
Analyst at Contoso Bank (2014 – 2019)
- Led a migration of billing to Postgres in 2021
I joined Fabrikam Labs in 2012.

Education
2008–2012 BSc Physics, University of Leeds
""",
)
SAMPLE_ARTICLES = [Article(page["title"], page["text"]) for page in SAMPLE]
LIGHTHOUSES = {
    "replace": True,
    "subjects": {
        "light": {
            "nouns": ["lighthouse"],
            "relations": ["keeper", "lamp"],
            "names": ["<surname> Light"],
        }
    },
    "relations": {
        "keeper": {
            "value": "man",
            "course": "unbroken",
            "holds": ["<value> (kept|tended) <subject>"],
            "begins": ["<value> became keeper"],
            "asks": ["Who looked after <subject>"],
        },
        "lamp": {
            "value": "fuel",
            "course": "unbroken",
            "holds": ["<subject> burnt <value>"],
            "begins": ["<subject> went over to <value>"],
            "asks": ["What fuelled <subject>"],
        },
    },
    "values": {"fuel": {"wordings": ["(tallow|paraffin|acetylene|coal|colza)"]}},
}


def histories(**settings):
    return GenerateSettings(preset="histories", **settings)


class Drawn:
    def __init__(self, articles, split="train", copies=1, **settings):
        self.settings = histories(**settings)
        self.recipe = self.settings.recipe()
        self.events = [
            event._replace(split=split, template_id=f"{event.template_id}{n}")
            for event in templates_of(articles, self.settings).kept
            for n in range(copies)
        ]
        self.templates = {t.template_id: t for t in method.Block("", self.events).templates}
        self.rows = draw_block(self.events, self.settings)

    def problems(self, rows=None):
        rows = rows or self.rows
        found = [p for row in rows for p in row_problems(row, self.templates, self.recipe)]
        groups = (list(twins) for id_, twins in groupby(rows, lambda row: row.group_id) if id_)
        return found + [p for twins in groups if twins[1:] for p in twin_problems(twins)]


@pytest.fixture(scope="module")
def drawn():
    return Drawn([*SAMPLE_ARTICLES, COMPANY, CV], copies=2)


def test_every_row_is_derived_again_from_its_text(drawn):
    assert len(drawn.rows) > 1000
    assert drawn.problems() == []


@pytest.mark.parametrize(
    "settings",
    [
        {"split": "test", "filler": 4, "unanswerable_share": 0.5},
        {"times": {"first_year": 1000, "last_year": 1012, "max_gap": 6}},
        {"specifiers": ["before", "after", "until", "since"], "unanswerable": False},
    ],
)
def test_other_settings_give_sound_rows(settings):
    drawn = Drawn([*SAMPLE_ARTICLES[:8], COMPANY], **settings)
    assert drawn.rows
    assert drawn.problems() == []
    assert {row.specifier for row in drawn.rows} <= set(drawn.settings.specifiers)
    times, text = (
        drawn.settings.resolved_times(),
        " ".join(r.question + r.context for r in drawn.rows),
    )
    assert all(times.first_year <= int(y) <= times.last_year for y in re.findall(r"\d{4}", text))
    share = sum(not row.answers.text for row in drawn.rows) / len(drawn.rows)
    wanted = drawn.settings.unanswerable_share * drawn.settings.unanswerable
    assert share == pytest.approx(wanted, abs=0.08 * bool(wanted))


def test_pages_state_time_in_every_way(drawn):
    kinds = [row.kind for row in drawn.rows]
    assert (kinds.count("implied") + kinds.count("relative")) / len(kinds) > 0.25
    assert kinds.count("list") / len(kinds) > 0.15
    text = " ".join({row.context for row in drawn.rows})
    for pattern in (r"\d{4}–\d\d\b", "present", "years later", ", when ", "At first", " left "):
        assert re.search(pattern, text), pattern


def test_rules_that_ignore_the_question_are_near_chance(drawn):
    rules = BlindRules()
    for row in drawn.rows:
        rules.add(row)
    assert max(rules.scores().find_answer.values()) < rules.scores().chance + 5


def test_a_changed_date_answer_or_label_is_noticed(drawn):
    answerable = [row for row in drawn.rows if row.answers.text][::15]
    for row in answerable:
        right, rival = (next(c for c in row.candidates if c.label == x) for x in ("BC", "CC"))
        swapped = {right: right._replace(label="CC"), rival: rival._replace(label="BC")}
        changes = [
            {"answers": Answers([], [])},
            {"kind": "timeline"},
            {"question": row.question.replace(row.candidates[0].name, "Nobody")},
            {"context": re.sub(r"\d{4}", lambda year: str(int(year[0]) + 1), row.context)},
            {
                "candidates": [swapped.get(c, c) for c in row.candidates],
                "answers": Answers([rival.answer], [row.context.index(rival.answer, rival.start)]),
            },
        ]
        assert all(drawn.problems([row._replace(**change)]) for change in changes)


@pytest.mark.parametrize(
    ("spell", "asked", "verdict"),
    [
        ("1990/1994", "from/1990/1994", True),
        ("1990/1994", "from/Jul 1990/Mar 1994", True),
        ("1990/1994", "from/1994/1999", False),
        ("1990/1994", "from/1992/1996", None),
        ("1990/1994", "in/1994", None),
        ("1990/1994", "in/May 1990", None),
        ("May 1990/1994", "in/Jun 1990", True),
        ("May 1990/1994", "in/Apr 1990", False),
        ("1990/1994", "until/1994", True),
        ("1990/1994", "after/1994", False),
        ("1990/", "in/1991", True),
        ("1990/", "in/1999", None),
    ],
)
def test_what_a_spell_answers(spell, asked, verdict):
    start, end = spell.split("/")
    period = Time("from" if end else "since", stamp(start), stamp(end or start))
    word, *dates = asked.split("/")
    assert (
        has_its_turn(period, Time(word, stamp(dates[0]), stamp(dates[-1])), stamp(end or "1992"))
        is verdict
    )


def test_training_never_sees_the_questions_of_the_test_split(drawn):
    def wordings(rows):
        bare = (row.question.replace(row.question_time, "").lower() for row in rows)
        names = (row.candidates[0].name.lower() for row in rows)
        return {
            tuple(re.findall(r"\w+", q.replace(n, ""))) for q, n in zip(bare, names, strict=True)
        }

    assert wordings(drawn.rows).isdisjoint(wordings(Drawn(SAMPLE_ARTICLES, "test").rows))
    assert len(built_in().relations) >= 25
    assert all(len(relation.asks) >= 4 for relation in built_in().relations.values())


def test_a_company_history_gives_values_wordings_events_and_pages_about_companies():
    drawn = Drawn([COMPANY], copies=6)
    assert {(e.relation, e.object) for e in drawn.events} == {
        ("", ""),
        ("owner", "Dunn Holdings"),
        ("executive", "Edith Crane"),
        ("seat", "Bradford"),
        ("chair", "Samuel Harker"),
        ("chair", "Walter Finch"),
    }
    text = " ".join(row.context for row in drawn.rows)
    for words in ("was a company", "opened a dye works in Halifax", "after a long dispute"):
        assert words in text
    assert "Dunn Holdings" in {answer for row in drawn.rows for answer in row.answers.text}
    assert "Harker Mills" not in text
    assert drawn.problems() == []


def test_a_value_stays_with_its_kind_of_subject():
    text = "Ada Finch was a chemist. She studied. She received the Voss Prize in 1950."
    drawn = Drawn([Article("Ada Finch", text)], copies=120)
    nouns = built_in().subjects["scholar"].nouns
    said = [re.search(r"^[\w ]+ was an? ([\w ]+)\.", row.context) for row in drawn.rows]
    winners = {noun[1] for noun in said if noun and "Voss Prize" in noun.string}
    assert winners
    assert winners <= set(nouns)


def test_a_time_never_stands_before_an_order(drawn):
    assert any(row.question.startswith("Name ") for row in drawn.rows)
    assert not any(re.search(r"\d, (?:name|give) ", row.question) for row in drawn.rows)


def test_a_question_never_says_in_twice_running(drawn):
    assert any(row.question.endswith(" in?") for row in drawn.rows)
    assert not any(" in in " in row.question for row in drawn.rows)


def test_no_question_holds_its_answer(drawn):
    assert not [r for r in drawn.rows if r.answers.text and r.answers.text[0] in r.question]


def test_nobody_marries_on_the_day_that_a_marriage_ends():
    book, rng = Phrasebook(built_in(), [], False), random.Random(0)
    cast, times = draw_cast(rng, book, "actor", "actor", ""), histories().resolved_times()
    plots = (draw_plot(rng, book, cast, {"spouse": ""}, 1950, times) for _ in range(200))
    pairs = (pair for plot in plots for each in plot.threads for pair in pairwise(each.spells))
    assert {b.start.grain for a, b in pairs if a.end == b.start} == {"year"}


def test_an_actress_is_a_woman():
    book, rng = Phrasebook(built_in(), [], True), random.Random(0)
    assert {draw_cast(rng, book, "actor", "actress", "").gender for _ in range(20)} == {"female"}


def test_wrapped_text_with_entities_reads_like_clean_text():
    clean = "Avon Mills is a textile company. In 1884, the firm opened a shop near Marks & Sons."
    saved = textwrap.fill(clean.replace("&", "&amp;"), 50)
    draft = find_preset("histories").drafter.load(GenerateSettings(preset="histories"))
    (first,), (second,) = (draft(Page("k", "Avon Mills", text)) for text in (clean, saved))
    assert first == second
    assert first.sentence.endswith("Marks & Sons.")


def test_a_cv_gives_employers_a_school_and_an_event():
    assert {e.object or e.context_template for e in Drawn([CV]).events} == {
        "Northwind Systems",
        "Contoso Bank",
        "Fabrikam Labs",
        "the University of Leeds",
        "[NAME] led a migration of billing to Postgres [TIME].",
    }


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Her brother sold a farm in 1950.", "subject_is_another"),
        ("She opened its doors in 1950.", "begins_or_ends_the_subject"),
        ("She died in Leeds in 1950.", "begins_or_ends_the_subject"),
        ("She sold a farm in 1950, two years later than planned.", "second_time"),
        ('She wrote "Rain" in 1950.', "odd_punctuation"),
        ("She won the election in 1950.", "no_event_or_value"),
        ("She opened a Finch Gallery in 1950.", "real_name_remains"),
        ("She was accused of sexually assaulting Ann Lee in 1950.", "harms_a_name"),
        ("She faced Ann Lee at in 1950.", "odd_punctuation"),
        ("She toured Spain as a child in 1950.", "no_event_or_value"),
        ("She was arrested for a robbery in 1950.", "harms_a_name"),
        ("She promoted to Head Painter in 1950.", "no_event_or_value"),
        ("She was officially confirmed in 1950.", "no_event_or_value"),
        ("She began her career in 1950.", "no_event_or_value"),
        ("She liked 1950 best.", "no_time_phrase"),
        ("1950–55 various things", "entry_with_no_known_value"),
    ],
)
def test_a_sentence_that_could_mislead_is_dropped(sentence, reason):
    article = Article("Ada Finch", f"Ada Finch was a painter. She painted.\n{sentence}")
    reasons = [drop.reason for drop in templates_of([article], histories()).drops()]
    assert reasons == [reason]
    assert reason in REASONS


@pytest.mark.parametrize(("noun", "kept"), [("footballer", 1), ("sage", 0)])
def test_a_sentence_of_one_calling_needs_a_page_of_that_calling(noun, kept):
    text = f"Ada Finch was a {noun}. She made her debut against Leeds in 1950."
    assert len(list(templates_of([Article("Ada Finch", text)], histories()).drops())) == 1 - kept


def test_a_catalogue_can_be_replaced_and_is_kept_by_its_content(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(yaml.safe_dump(LIGHTHOUSES))
    text = "Skerry Light is a lighthouse. It received a new lens in 1902."
    drawn = Drawn([Article("Skerry Light", text)], copies=10, catalogue=str(path))
    assert all(re.search("looked after|fuelled", row.question) for row in drawn.rows)
    assert len(drawn.rows) > 40
    assert drawn.problems() == []
    assert str(tmp_path) not in str(drawn.recipe)
    assert GenerateSettings(**drawn.recipe).recipe() == drawn.recipe
    path.write_text(path.read_text().replace("tended", "minded"))
    edited = histories(catalogue=str(path))
    for key in (keys.sentences_key, keys.rows_key):
        assert key(edited) != key(drawn.settings)


def test_a_catalogue_extends_the_built_in_one():
    more = {"relations": {"owner": {"asks": ["Who held the deeds of <subject>"]}}}
    asks = histories(catalogue=more).resolved_catalogue().relations["owner"].asks
    assert asks == [*built_in().relations["owner"].asks, "Who held the deeds of <subject>"]
    assert expansions("(a|b) c( d|)") == ["a c d", "a c", "b c d", "b c"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "can't read"),
        ("a: [", "not YAML"),
        ("- a", "needs the sections"),
        ("relations: {owner: {holds: [<subject> was owned]}}", "needs <value> once"),
        ("relations: {owner: {holds: [<value> (had <subject>]}}", "broken"),
        ("relations: {owner: {holds: [<value> had <thing>]}}", "can't have <thing>"),
        ("relations: {owner: {holds: [<value> had it in 1990]}}", "a time of its own"),
        ("relations: {owner: {asks: [Who operated <subject>]}}", "both have"),
        ("subjects: {ship: {relations: [cargo]}}", "unknown relation cargo"),
        ("values: {town: {wordings: [New <place>]}}", "made of itself"),
    ],
)
def test_a_bad_catalogue_is_refused_in_one_line(tmp_path, content, message):
    if content:
        (tmp_path / "c.yaml").write_text(content)
    flags = {"out": "x", "preset": "histories", "catalogue": str(tmp_path / "c.yaml")}
    with pytest.raises(TcseError, match=message) as error:
        read_parameters(GenerateParameters, None, flags)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    "opening",
    [
        "Lady Clara was a British Thoroughbred racehorse. She was foaled in 1901.",
        "Lady Clara was a schooner. She was launched at Leith in 1901.",
    ],
)
def test_a_horse_or_a_ship_never_becomes_a_person(opening):
    text = f"{opening} In 1905, she won a silver cup at Henley Town. She moved to Dublin in 1907."
    found = tcse.preview(text, "Lady Clara", "histories").templates
    people = {
        noun for kind in built_in().subjects.values() if not kind.names for noun in kind.nouns
    }
    assert people.isdisjoint(found["subject"])
    as_a_person = tcse.preview(text.replace(opening, "Lady Clara was a singer."), None, "histories")
    assert set(as_a_person.templates["subject"]) == {"singer"}
