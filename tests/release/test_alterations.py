"""Alter one field of a release and mend its checksums. Verification must still notice."""

import re
import shutil

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support.altering import altered, notices
from support.running import problems_of, small
from tcse.release.release import Release
from tcse.schemas.tables import TABLES, Answers, Candidate
from tcse.verify.presets import checks_of

# Nothing in a release follows from these, so nothing can be checked against them.
UNDERIVABLE = {
    "templates.title",
    "templates.url",
    "templates.revision",
    "drops.title",
    "drops.text",
}
FIELDS = [
    *(f"{table}.{name}" for table, record in TABLES.items() for name in record._fields),
    *(f"data.answers.{name}" for name in Answers._fields),
    *(f"data.candidates.{name}" for name in Candidate._fields),
]
FIELDS = sorted(set(FIELDS) - UNDERIVABLE - {"data.answers", "data.candidates"})
FIELDS = [field for field in FIELDS if not field.startswith("facts.")]  # see test_excerpts.py


@pytest.fixture(scope="module", params=["default", "rich"])
def release(request, home, tmp_path_factory):
    from tcse.flows.generate import generate

    copy = shutil.copytree(home, tmp_path_factory.mktemp("altered") / "home")
    made = generate(out=str(copy), settings=small(preset=request.param, limit=8))
    opened = Release.open(made)
    assert problems_of(opened) == []
    return opened


@pytest.mark.parametrize("field", FIELDS)
@settings(max_examples=4)
@given(st.integers(0, 10_000), st.integers(0, 10_000))
def test_any_field_of_any_table(release, field, place, choice):
    table, *path, last = field.split(".")
    name = release.shards(table, "train")[0]
    schema, records = (read := release.read(name)).schema, read.to_pylist()
    holder = record = records[place % len(records)]
    if path:
        holder = record[path[0]]
        holder = holder[place % len(holder)] if isinstance(holder, list) else holder
    if field == "templates.sentence":  # only the words that stay in the template can be checked
        word = max(re.findall("[a-z]+", record["context_template"]), key=len)
        new = record["sentence"].replace(word, "")
    elif field == "data.aliases":
        new = ["other"]
    elif field == "data.support":
        new = [{"text": record["context"], "start": 0, "end": len(record["context"])}]
    else:
        new = altered(holder[last], choice)
    assume(new != holder[last])
    holder[last] = new
    assert notices(release, name, records, schema)


def test_a_row_that_is_moved_to_another_split(release):
    name = release.shards("data", "train")[0]
    assert notices(release, name, release.read(name).to_pylist()[1:], release.read(name).schema)
    for seed in (1, 2):
        moved = release.manifest.model_copy(deep=True)
        moved.settings["splits"]["seed"] = seed
        assert "belongs in" in "".join(problems_of(Release(release.root, moved)))


def numbers(value, path=()):
    if isinstance(value, int | float):
        yield path
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers(inner, (*path, key))


def test_any_count_in_the_manifest(release):
    names = {"counts", "funnel", "sources", "blind_rules", "floors"}
    stated = release.manifest.model_dump(include=names)
    for *path, last in (paths := list(numbers(stated))):
        holder = fields = release.manifest.model_dump()
        for key in path:
            holder = holder[key]
        holder[last] += 1
        assert problems_of(Release(release.root, release.manifest.model_validate(fields))), path
    assert len(paths) > 40
    assert ("floors", "rules", "chance", "em") in paths


def test_a_wrong_event_that_says_the_question_is_right_whatever_its_template_id():
    from support.examples import EVENTS, TEMPLATES
    from tcse.generation.presets.point import DEFAULT

    row = next(DEFAULT.draw(EVENTS, small()))[0]
    wrong = TEMPLATES[next(c.template_id for c in row.candidates if c.label == "TC")]
    asked = TEMPLATES[row.template_id]
    lying = TEMPLATES | {
        asked.template_id: asked._replace(question_template=wrong.question_template)
    }
    row = row._replace(question=wrong.question_template.replace("[TIME]", row.question_time))
    found = checks_of("default").row_problems(row, lying, {"times": {"rule": "literal"}})
    assert "is TC, not BC" in " ".join(found)
