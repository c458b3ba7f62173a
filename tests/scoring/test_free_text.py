import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tcse
from tcse.release.release import Release
from tcse.schemas.scores import Prediction, Question
from tcse.schemas.tables import Candidate
from tcse.scoring.free_text.replies import read_reply

OLD = Path(__file__).parents[1] / "format1"


def question(text, time, *facts):
    context, candidates = " ".join(sentence for _, _, sentence in facts), []
    for label, answer, sentence in facts:
        start, name = context.index(sentence), answer if text.startswith("Who j") else "Acme"
        candidates.append(Candidate(label, start, start + len(sentence), name, "", "", answer))
    golds = [answer for label, answer, _ in facts if label == "BC"]
    return Question("q", text, context, golds, [], "", "", candidates, time=time)


NAVY = question(
    "Who joined the navy before 1905?",
    "before 1905",
    ("CC", "Bo Ray", "Bo Ray joined the navy in 1910."),
    ("BC", "Ada Wells", "Ada Wells joined the navy in 1901."),
    ("TC", "Zoë Hart", "Zoë Hart died of unknown causes in 1901."),
    ("BI", "Will Long", "Will Long died of unknown causes in 1910."),
)
NAMES = question(
    "What was Acme called in 1950?",
    "in 1950",
    ("CC", "Acme", "It was called Acme from 1900 to 1920."),
    ("CC", "St. Louis Mills", "It was St. Louis Mills from 1920 to 1930."),
    ("CC", "Mills", "It was Mills from 1930 to 1940."),
    ("BC", "St. Louis Mills", "It was St. Louis Mills again from 1940 to 1960."),
    ("TC", "", "A fire broke out in 1950."),
)
PAGE = Question(
    "q",
    "Which school did Jo Park attend in 1990?",
    "Jo Park went to Eton College in Windsor, then to the University of Leeds, and was a clerk.",
    ["Eton College"],
    [16],
    "",
    "",
)


def read(reply, asked=NAVY):
    found = read_reply(Prediction("q", reply), asked)
    return found.answer or found.status


@pytest.mark.parametrize(
    "reply",
    [
        "{}",
        "The answer is {}.",
        "**Answer:** {}",
        "## Answer\n{}",
        "{} joined the navy in 1901.",
        "The person who joined the navy before 1905 was {}'s self.",
        "<think>Bo Ray? Or nobody. The answer is Bo Ray.</think>\n\n{}",
        "Hmm, Bo Ray, or Zoë Hart.</think>{}",
        '```json\n{{"reasoning": "Bo Ray is too late, so is Will Long", "answer": "{}"}}\n```',
        "{{'answer': '{}'}}",
        '{{"answer": ["{}"], "unanswerable": false}}',
        "Bo Ray is 1910. $\\boxed{{\\text{{{}}}}}$",
        "Bo Ray and Zoë Hart are there too. <answer>{}</answer>",
        "Bo Ray joined in 1910, and **{}** in 1901.",
        "Bo Ray joined in 1910. {0} joined in 1901. Therefore, {0} joined first.",
        "Bo Ray joined in 1910. {0} joined in 1901.\n\n{0}",
        "1. **Bo Ray**: 1910\n2. **{0}**: 1901\n\nFinal answer: **{0}**",
        "{}. Bo Ray joined only in 1910.",
        "{}, not Bo Ray.",
        "It wasn't Bo Ray but {}.",
        "{} joined in 1901. Bo Ray joined in 1910, which is too late.",
        "{} joined the navy before 1905, while Bo Ray joined in 1910.",
        "The answer is {} because Bo Ray joined in 1910.",
        "The answer is Bo Ray. Wait, that was 1910. The answer is {}.",
        "Bo Ray. Actually, no: it was {}.",
        "{} joined then. No one else did.",
        "{}. The passage does not mention the month.",
        "The passage doesn't say so directly, but it is probably {}.",
        "{} joined in 1901 and died of unknown causes.",
        "Who joined the navy before 1905? {}",
        "One might think the answer is Bo Ray. However, he joined in 1910. The answer is {}.",
        "I'm not sure, but I think {}.",
        "No one but {}.",
        "{} joined in 1901. The passage does not give an exact date.",
        f"{NAVY.context}\nAnswer: {{}}",
    ],
)
@pytest.mark.parametrize("name", ["Ada Wells", "Will Long"])
def test_the_answer_is_found_whether_it_is_right_or_wrong(reply, name):
    if name == "Ada Wells" or "Will Long" not in reply:
        assert read(reply.format(name)) == name


@pytest.mark.parametrize(
    "reply",
    [
        "Unanswerable.",
        "None of them",
        "N/A",
        "no_answer",
        "Answer: No",
        "The passage does not mention Ada Wells or Bo Ray joining then.",
        "Nobody joined the navy before 1905.",
        "I don’t know.",
        "It cannot be determined from the passage.",
        "The passage does not explicitly mention who joined.",
        "There is no information about that.",
        "The answer is not in the passage.",
        "Neither Ada Wells nor Bo Ray.",
        "No one. Ada Wells joined in 1901.",
        "Ada Wells joined in 1901 and Bo Ray in 1910, so no one fits.",
        "Bo Ray joined in 1910. The passage does not mention anyone who joined earlier.",
        '{"answer": null}',
        '{"answer": ""}',
        "\\boxed{\\text{None}}",
        "<think>Ada Wells</think>**Answer**: unknown",
    ],
)
def test_the_usual_ways_to_abstain(reply):
    assert read(reply) == "abstained"


@pytest.mark.parametrize(
    "reply",
    [
        "Ada Wells or Bo Ray",
        "Before 1905 it was Ada Wells (1901 – 1903) and Bo Ray (1910 – 1912).",
        "Ada Wells or John Smith",
        "Ada Wells and John Smith",
        "Ada Wells or unanswerable",
        "Ada Wells. Or maybe Bo Ray.",
        "Wells, Ray",
        "**Ada Wells**, Bo Ray, Will Long",
        "The candidates are Bo Ray; Ada Wells",
        "Bo Ray, Ada Wells, none of them",
        "I'm not sure. It could be Ada Wells or Bo Ray.",
        "The answer is Ada Wells and Bo Ray.",
        "Answer: Bo Ray\nAnswer: Ada Wells",
        "\\boxed{Bo Ray} \\boxed{Ada Wells}",
        '{"answer": ["Ada Wells", "Bo Ray"]}',
        "**Ada Wells** joined in 1901 and **Bo Ray** in 1910.",
        "Ada Wells (1901), Bo Ray (1910)",
        "Ada Wells joined the navy in 1901. Bo Ray joined the navy in 1910.",
        "It was not Ada Wells.",
        "The navy is a branch of the armed forces.",
        "<think>Ada Wells</think>",
        "...",
        "",
        " \n",
        "<|im_end|>",
    ],
)
def test_a_reply_that_chooses_nothing_is_unreadable(reply):
    assert read(reply) == "unreadable"


@pytest.mark.parametrize(
    ("reply", "asked", "expected"),
    [
        ("ZOE HART", NAVY, "Zoë Hart"),
        ("It was Ms Wells.", NAVY, "Ada Wells"),
        ("Bob Wells", NAVY, "Bob Wells"),
        ("John Smith joined the navy before 1905.", NAVY, "John Smith"),
        ("The answer is John Smith. Ada Wells came later.", NAVY, "John Smith"),
        ("<think>It is Ada Wells, unless", NAVY, "cut_off"),
        ("Acme was called St. Louis Mills in 1950.", NAMES, "St. Louis Mills"),
        ("Acme was called Acme.", NAMES, "Acme"),
        ("Acme, Mills", NAMES, "unreadable"),
        ("The passage doesn't say what Acme was called.", NAMES, "abstained"),
        ("In 1990, Jo Park attended Eton College in Windsor.", PAGE, "Eton College"),
        ("He attended the University of Leeds.", PAGE, "University of Leeds"),
        ("Eton College and the University of Leeds", PAGE, "unreadable"),
        ("The answer is: a clerk", PAGE, "a clerk"),
        (PAGE.context, PAGE, "unreadable"),
    ],
)
def test_names_and_values(reply, asked, expected):
    assert read(reply, asked) == expected


def test_a_value_with_two_spells_is_placed_in_the_right_one():
    found = read_reply(Prediction("q", "St. Louis Mills"), NAMES)
    assert NAMES.candidates[3].start < found.start < found.end < NAMES.candidates[3].end


@given(
    st.lists(st.sampled_from([*'{}"\\:,.*\n\ue000\ue001', "answer", " or ", "Ada Wells", "no one"]))
)
def test_any_text_has_a_status_that_reading_again_keeps(pieces):
    found = read_reply(Prediction("q", "".join(pieces)), NAVY)
    assert found.abstain == (found.status == "abstained")
    assert bool(found.answer) == (found.status == "answered")
    assert read_reply(found, NAVY) == found


@pytest.mark.parametrize("preset", ["default", "rich"])
def test_only_the_right_answer_is_rewarded(preset):
    for row in list(Release.open(str(OLD / preset)).rows())[::5]:
        offered, gold = [c.answer for c in row.candidates], "".join(row.answers.text)
        for answer in (*offered, ""):
            assert tcse.reward(f"It was {answer or 'nobody'}.", row) == (answer == gold)
        lists = [between.join(offered) for between in (", ", " ", "\n- ", ". ", " or ")]
        lists += [f"{each}\nunanswerable" for each in lists] + [f"Answer: {lists[0]}"]
        sentences = [row.context[c.start : c.end] for c in row.candidates]
        for reply in (*lists, row.context, " ".join(sentences[::-1]), json.dumps(offered)):
            assert tcse.reward(reply, row) == 0, reply


def test_the_reward_is_the_scorers_exact_match_for_rows_of_any_library():
    frame = tcse.load(OLD / "rich", "all").head(60)
    replies = [f"I'd say {rows[0]['answer']}." for rows in frame.candidates]
    replies[::3] = ["None of them"] * 20
    given = dict(zip(frame.id, replies, strict=True))
    scored = tcse.score(given, OLD / "rich", "all", free_text=True)
    assert list(scored["replies"].values()) == [40, 20, 0, 0, 0]
    assert tcse.score(given, OLD / "rich", "all")["em"] == 0 < scored["em"]
    for rows in (frame.itertuples(), frame.to_dict("records"), (r for _, r in frame.iterrows())):
        chats = ([{"role": "assistant", "content": reply}] for reply in replies)
        assert sum(map(tcse.reward, chats, rows)) == round(scored["em"] * scored["n"] / 100)
    with pytest.raises(tcse.TcseError, match="needs the columns"):
        tcse.reward("Ada Wells", {"question": "Who?"})
