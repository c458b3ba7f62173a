"""Timelines from tables, effective dates, versions and the user's own file."""

import csv
import json
import os
import subprocess

import pytest

from support.chat import ChatServer
from support.running import problems_of, tcse
from tcse import TcseError, load
from tcse.generation.preview import preview_source, settings_for
from tcse.release.release import Release
from tcse.schemas.settings import GenerateSettings

RATES = "# Fees\n\n| From | Late fee |\n|---|---|\n| 1 May 2019 | $5 |\n| 1 May 2022 | $8 |\n"
LATE_FEE = "What is the late fee now?"
LEAVE = "---\ntitle: Leave\n---\n\nThe annual leave is {}. Ask your manager first.\n"


def previewed(source, writer="rules", **changes):
    settings = settings_for("excerpts", writer).model_copy(update={"as_of": "2026-01-15"} | changes)
    return preview_source(str(source), None, settings)


def answers(rows):
    return {row.question: row.answers["text"][0] for row in rows.itertuples()}


def timeline(facts):
    return sorted(zip(facts["start"], facts["end"], facts["value"], strict=True))


def write(folder, **texts):
    folder.mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.md").write_text(text)
    return folder


def test_now_is_the_day_of_as_of_and_a_question_keeps_its_identity(tmp_path):
    days = ("2020-01-01", "2026-01-01")
    then, now = (previewed(write(tmp_path, fees=RATES), as_of=day).rows for day in days)
    assert (answers(then)[LATE_FEE], answers(now)[LATE_FEE]) == ("$5", "$8")
    old, new = (rows[rows["question"] == LATE_FEE].iloc[0] for rows in (then, now))
    assert old.question_id == new.question_id
    assert "8 dollars" in new.aliases


def test_documents_join_and_a_future_rule_is_a_fact_but_a_proposal_is_not(tmp_path):
    memo = "From 1 May 2030, the late fee is $9.\n\n## Proposals\n\nFrom 2031, the late fee is $20."
    assert timeline(previewed(write(tmp_path, fees=RATES, memo=memo)).facts) == [
        ("2019-05-01", "2022-05-01", "$5"),
        ("2022-05-01", "2030-05-01", "$8"),
        ("2030-05-01", "", "$9"),
    ]


def test_documents_that_disagree_give_no_answer(tmp_path):
    rows = previewed(write(tmp_path, fees=RATES, memo="From 1 May 2022, the late fee is $7.")).rows
    assert set(answers(rows).values()) == {"$5"}


def test_the_pages_of_two_named_things_do_not_join(tmp_path):
    page = "# {0}\n\n{0} is a file service. The storage limit rose to {1} GB on 1 May {2}."
    sync, mail = page.format("Tarn Sync", 50, 2020), page.format("Tarn Mail", 9, 2022)
    asked = answers(previewed(write(tmp_path, sync=sync, mail=mail)).rows)
    assert asked["What is the storage limit at Tarn Sync now?"] == "50 GB"
    assert asked["What is the storage limit at Tarn Mail now?"] == "9 GB"


@pytest.mark.parametrize(
    ("value", "year", "present"),
    [
        (90, 2022, {"What is the storage limit now?": "90 GB"}),
        (20, 2018, {"What is the storage limit at Tarn Sync now?": "50 GB"}),
        (90, 2020, {}),
    ],
)
def test_a_memo_that_names_no_product_may_supersede_its_page(tmp_path, value, year, present):
    page = (
        "# Tarn Sync\n\nTarn Sync is a file service. The storage limit rose to 50 GB on 1 May 2020."
    )
    memo = f"The storage limit rose to {value} GB on 1 May {year}."
    asked = answers(previewed(write(tmp_path, sync=page, memo=memo)).rows)
    assert {q: a for q, a in asked.items() if "now" in q} == present


def test_two_articles_of_a_corpus_do_not_join(tmp_path):
    text = "The {} is a footpath. The toll rose to ${} on 1 May {}."
    pages = [
        {"title": "Aire Way", "text": text.format("Old Aire Way", 2, 2020)},
        {"title": "Tarn Way", "text": text.format("Upper Tarn Way", 3, 2022)},
    ]
    (corpus := tmp_path / "pages.jsonl").write_text("\n".join(map(json.dumps, pages)))
    asked = answers(previewed(corpus).rows)
    assert {q: a for q, a in asked.items() if "now" in q} == {
        "What is the toll of Aire Way now?": "$2",
        "What is the toll of Tarn Way now?": "$3",
    }


def test_a_policy_that_defines_its_term_still_joins(tmp_path):
    policy = "# Travel\n\nTravel is a privilege. The meal allowance rose to $50 on 1 May 2020."
    memo = "The meal allowance rose to $60 on 1 May 2022."
    asked = answers(previewed(write(tmp_path, policy=policy, memo=memo)).rows)
    assert {q: a for q, a in asked.items() if "now" in q} == {
        "What is the meal allowance now?": "$60"
    }


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("In 2014, the intake was increased up to 225.", "What is the intake now?"),
        ("From 1 May 2020, the down payment is $900.", "What is the down payment now?"),
        ("From 1 May 2020, the IT budget is $900.", "What is the IT budget now?"),
        ("The desk rent is $90 (effective 1 May 2020, up from $80).", "What is the desk rent now?"),
        ("As of 2020, the treasurer is Mary Hanna.", "Who is the treasurer now?"),
        ("In 2020 we raised Okonkwo's budget to $900.", "What is Okonkwo's budget now?"),
        ("From 2020 to 2030, the desk rent is cut to $90.", "What is the desk rent now?"),
        ("From 2020 to 2030, the desk rent rose from $70 to $90.", None),
        ("From 2020 to 2030, the desk rent was increased from $70 to $90.", None),
        ("From 2020 to 2030, Aire raised the desk rent from $70 to $90.", None),
        ("The estate's value was £900 (about £45,000 as of 2012).", None),
        ("In the 2016 census it had dropped to 73,803.", None),
        ("In 2016, Aire announced the increase of flights from 55 to 78.", None),
        ("Through the merger of depots in 2016, its depots were reduced to 3.", None),
        ("As of December 2017, the library was 22% completed.", None),
        ("In 1889 the number of seats was increased to eight.", None),
        ("In 1889 the number of seats was increased from 6 to 8.", None),
        ("# Ada Voss\n\nAda Voss is a writer. In 1998 her firm cut the price to $9.", None),
    ],
)
def test_a_sentence_is_asked_about_for_now_only_if_it_sets_a_named_value(tmp_path, text, question):
    asked = answers(previewed(write(tmp_path, notes=text)).rows)
    assert [each for each in asked if each.endswith(" now?")] == [question] * bool(question)


def test_a_changelog_tells_2_1_from_2_10_and_one_table_cannot_flood(tmp_path):
    entries = (f"## 2.{n} ({1800 + n}-03-01)\n\n- Fixes.\n\n" for n in range(150, 0, -1))
    found = previewed(write(tmp_path, changelog="# Tarn changelog\n\n" + "".join(entries)))
    assert (len(found.facts), len(found.rows)) == (150, 100)
    assert answers(found.rows)["Which version of Tarn is the latest now?"] == "2.150"
    assert not any(each.startswith("2.") for own in found.facts["aliases"] for each in own)


def commit(folder, day, note, **texts):
    moment = f"{day}T12:00:00Z"
    env = os.environ | {"GIT_AUTHOR_DATE": moment, "GIT_COMMITTER_DATE": moment}
    git = ["git", "-C", write(folder, **texts), "-c", "user.name=A", "-c", "user.email=a@a.invalid"]
    for arguments in (["init"], ["add", "-A"], ["commit", "--no-gpg-sign", "-m", note]):
        subprocess.run([*git, *arguments], env=env, check=True, capture_output=True)


def test_a_repository_gives_real_changes_and_none_of_its_programs_runs(tmp_path):
    commit(tmp_path, "2018-01-10", "Add", leave=LEAVE.format("20 days"))
    commit(tmp_path, "2019-06-03", "More", leave=LEAVE.format("52 days"))
    commit(tmp_path, "2019-08-05", "Fix a typo", leave=LEAVE.format("25 days"))
    commit(tmp_path, "2021-02-01", "More", leave=LEAVE.format("30 days"))
    (tmp_path / ".gitattributes").write_text("* diff=own")
    with (tmp_path / ".git/config").open("a") as config:
        config.write('[diff "own"]\ntextconv = touch ran\n[core]\nfsmonitor = touch ran\n')
    found = previewed(f"git:{tmp_path}")
    assert [value for *_, value in timeline(found.facts)] == ["20 days", "25 days", "30 days"]
    question = "What is the annual leave, according to “Leave” as it stands now?"
    assert answers(found.rows)[question] == "30 days"
    assert "Version of 10 January 2018: The annual leave is 20 days." in found.rows["context"][0]
    assert not (tmp_path / "ran").exists()


def test_a_folder_that_is_no_repository_is_refused(tmp_path):
    with pytest.raises(TcseError, match="git can't read the history"):
        previewed(f"git:{tmp_path}")


def test_the_revisions_of_a_mediawiki_export(tmp_path):
    revisions = "".join(
        f"<revision><id>{year}</id><timestamp>{year}-03-01T10:00:00Z</timestamp>"
        f"<text>The [[annual leave]] is {days} days.</text></revision>"
        for year, days in ((2018, 20), (2021, 25))
    )
    page = f"<page><title>Leave</title><ns>0</ns>{revisions}</page>"
    (path := tmp_path / "export.xml").write_text(f"<mediawiki>{page}</mediawiki>")
    assert timeline(previewed(path).facts) == [
        ("2018-03-01", "2021-03-01", "20 days"),
        ("2021-03-01", "", "25 days"),
    ]


@pytest.mark.slow
def test_t5_asks_where_no_rule_can(tmp_path):
    text = "---\ntitle: Travel\ndate: {}\n---\n\nYou must submit travel receipts within {} days."
    write(tmp_path, old=text.format("2019-02-01", 30), new=text.format("2022-02-01", 10))
    assert previewed(tmp_path).rows.empty
    asked = answers(previewed(tmp_path, "t5").rows)
    assert set(asked.values()) == {"30 days", "10 days"}
    assert all("receipts" in question and " days" not in question for question in asked)


def generated(sources, home, **changes):
    from tcse.flows.generate import generate

    settings = {"preset": "excerpts", "as_of": "2026-01-15", "questions": {"writer": "rules"}}
    path = generate(list(map(str, sources)), str(home), GenerateSettings(**settings | changes))
    assert problems_of(Release.open(path)) == []
    return path


def test_a_second_run_reads_only_what_changed(server, tmp_path, said):
    folder = write(tmp_path / "documents", fees=RATES, memo="From 2020, the desk rent is $90.")
    first = generated([folder], tmp_path / "home")
    assert generated([folder], tmp_path / "home", as_of="2026-01-22") == first
    write(folder, memo="From 2020, the desk rent is $95.")
    assert generated([folder], tmp_path / "home") != first
    assert "Sentences: 1 articles are new" in said()


def test_the_user_adds_corrects_and_strikes_facts(server, tmp_path):
    memo = "From 2020, the desk rent is $90."
    folder, home = write(tmp_path / "documents", fees=RATES, memo=memo), tmp_path / "home"
    tcse("export", generated([folder], home), "--format", "facts", "--out", tmp_path)
    with (tmp_path / "facts.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["value"]: row for row in csv.DictReader(file)}
    rows["$8"]["value"], rows["$90"]["strike"] = "$9", "x"
    rows["new"] = {"attribute": "door code", "value": "=4711", "start": "3 May 2021"}
    with (edited := tmp_path / "edited.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows["$5"]), delimiter=";")
        writer.writeheader()
        writer.writerows(rows.values())
    for sources in ([folder], ["sample:biographies"]):  # the default, for which it stands in
        asked = answers(load(generated(sources, home, facts=str(edited)), "all"))
        assert (asked[LATE_FEE], set(asked.values())) == ("$9", {"$5", "$9", "=4711"})
    tcse("export", home, "--format", "csv", "--out", tmp_path)
    assert ",'=4711," in (tmp_path / "questions.csv").read_text()


def test_a_models_proposal_stands_only_if_the_text_has_its_value_and_time(server, tmp_path):
    texts = {
        "a": "Parking went to $40 a month when the lease turned over on 4 May 2019.",
        "b": "Lockers went to $15 a month when the gym changed hands on 2 June 2020.",
    }

    def respond(request):
        is_parking = "Parking" in request["messages"][-1]["content"]
        told = ("parking", "$40", "4 May 2019") if is_parking else ("locker", "$51", "2 June 2020")
        proposal = dict(zip(("attribute", "value", "date"), told, strict=True))
        return json.dumps(proposal | {"lasts": True, "question": f"How much is {told[0]} a month?"})

    with ChatServer(respond) as model:
        questions = {"writer": "rules", "endpoint": model.url, "endpoint_model": "own"}
        made = generated([write(tmp_path / "d", **texts)], tmp_path / "home", questions=questions)
        model.shutdown()
    proposed = load(made, "all", "facts").query("writer != 'rules'")
    assert len(model.requests) == 2
    assert proposed[["value", "writer"]].values.tolist() == [["$40", "own"]]


def test_each_edition_is_credited_with_its_own_value():
    facts = previewed("sample:company").facts.query("relation == 'paid parental leave'")
    assert dict(zip(facts["file"], facts["value"], strict=True)) == {
        "handbook-2021.md": "8 weeks",
        "handbook-2023.md": "12 weeks",
        "handbook-2025.md": "16 weeks",
    }
