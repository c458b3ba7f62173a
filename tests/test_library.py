import json
import subprocess
import sys

import pytest

import tcse
from support.examples import SAMPLE, write_lines
from support.running import rows_of
from support.running import tcse as command
from tcse.generation.reasons import REASONS
from tcse.generation.templates.rules import CLAUSE_RULES, TEXT_RULES

TEXT = (
    "Edith Varley was a pilot. Varley joined the navy in 1901. She painted a mural in 1910. "
    "The <q>mill</q> closed in 1920. Varley did not marry in 1930."
)


def test_a_preview_has_templates_rows_and_drops_in_plain_words():
    found = tcse.preview(TEXT)
    assert list(found.templates.question_template) == [
        "Who joined the navy [TIME]?",
        "Who painted a mural [TIME]?",
    ]
    assert (len(found.rows), set(found.templates.title)) == (28, {"Edith Varley"})
    assert found.drops.iloc[-1][["text", "explanation"]].tolist() == [
        "Varley did not marry in 1930.",
        "It says what did not happen.",
    ]
    for shown in (repr(found), found._repr_html_()):
        assert "[NAME] painted a mural [TIME]." in shown
        assert "It says what did not happen." in shown
    assert "&lt;q&gt;mill" in found._repr_html_()


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "empty_article"), ("She sang.", "no_dated_sentence"), (TEXT[:57], "no_partner")],
)
def test_a_text_that_gives_no_row_says_why(text, reason):
    found = tcse.preview(text)
    assert (len(found.rows), list(found.drops.reason)) == (0, [reason])
    assert REASONS[reason] in repr(found)


def test_every_rule_is_explained():
    assert {rule.__name__ for rule in TEXT_RULES + CLAUSE_RULES} <= set(REASONS)


def test_an_unknown_preset_is_named():
    with pytest.raises(tcse.TcseError, match="bad setting preset"):
        tcse.preview(TEXT, preset="fancy")


@pytest.mark.slow
def test_a_preview_needs_no_prefect_and_writes_nothing(tmp_path):
    script = """
import sys
from tcse.cli import app
app(["preview", "-", "--preset", "Rich"], standalone_mode=False)
print({"prefect", "ctranslate2"} & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], input=TEXT, capture_output=True, text=True, cwd=tmp_path
    )
    assert "Who joined the navy [TIME]?" in done.stdout, done.stderr
    assert (done.stdout.splitlines()[-1], list(tmp_path.iterdir())) == ("set()", [])


def test_the_rules_write_the_templates_that_t5_does(home):
    by_t5 = tcse.load(home, "all", "templates")
    for article in SAMPLE[:5]:
        by_rule = tcse.preview(article["text"], article["title"]).templates
        expected = set(by_t5[by_t5.title == article["title"]].question_template)
        assert set(by_rule.question_template) >= expected != set()


def test_load_takes_any_table_and_the_release_by_either_name(home):
    assert set(tcse.load(home, "test", "templates").split) == {"test"}
    assert "no_time_phrase" in set(tcse.load(release=home, table="drops").reason)
    assert len(tcse.load(home, split="all")) == len(rows_of(home))
    with pytest.raises(tcse.TcseError, match="unknown table"):
        tcse.load(home, table="rows")


def test_score_returns_what_the_command_prints(home, tmp_path):
    answers = {row.id: "".join(row.answers.text) for row in rows_of(home)[:20]}
    file = write_lines(tmp_path / "answers.json", [answers])
    printed = json.loads(command("score", file, "--data", home, "--split", "train").stdout)
    assert tcse.score(answers, home, "train") == tcse.score(file, home, "train") == printed
    assert printed["n"] - printed["missing"] == 20
