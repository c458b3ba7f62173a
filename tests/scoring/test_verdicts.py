import pytest

from tcse.schemas.scores import Prediction, Question, Value
from tcse.scoring.verdicts.judging import judge

YEARS = ("2010-01-01", "2017-03-01", "2040-06-01", "")


def verdict(reply, values, time="now", asks="What is the limit"):
    """There are three values, of which the second holds now and the first in 2015."""
    right = int(time == "now")
    names = ["stale"] * right + ["right", "premature", "premature"]
    timeline = [Value(v, names[n], (), *YEARS[n : n + 2]) for n, v in enumerate(values.split("|"))]
    answer = [timeline[right].text]
    question = Question("1", f"{asks} {time}?", "", answer, [0], "", "in", time=time)
    return judge(Prediction("1", reply), question._replace(values=timeline)).verdict


NOW = {
    "right": [
        "$200",
        "It is 200 dollars [1].",
        "two hundred dollars",
        "USD 200.00",
        "It rose from $100 to $200 in 2017.",
        "It was $100 until 2017, when it rose to $200.",
        "The limit is **$200**, up from $100.",
        "It must not exceed $200.",
        "It's $200, not $100.",
        "Currently $200. From June 2040 it will be $300.",
        "It is $200 (previously $100) and is scheduled to rise to $300.",
        "The limit is $200, and receipts are needed over $75.",
        "For trips over $500, the limit is $200.\n\nSources:\n- old.md: $100",
        "History:\n- 2010 to 2017: $100\n- Since March 2017: $200\n- From June 2040: $300",
        "An older page says $100, but the limit is now $200.",
        "It is $100. Actually, no: $200.",
        "It is **$200**, a hundred more than the 100 offered before March 2017.",
        "It is $200, and the rise to $300 doesn't start until June 2040.",
        "<think>$100?</think>The limit is $200. The documents don't mention exceptions.",
    ],
    "stale": [
        "$100",
        "As of 2012 the limit is $100.",
        "It is $100, not $200.",
        "The limit is $100, and will rise to $200 later.",
        "It rose from $50 to $100 in 2010.",
        "It was cut from $200 to $100.",
        "I can't see the latest policy, but in 2012 it was $100.",
    ],
    "premature": ["The limit is $300.", "It used to be $200, and is now $300."],
    "wrong": ["$2,000", "$20", "It is €200.", "It rose from $200 to $250 in 2021.", "$2.00"],
    "abstained": [
        "I don't know.",
        "The documents do not mention a limit.",
        "I can't confirm it. The $100 limit ended on 1 March 2017.",
    ],
    "unjudged": ["", "Good question!", "$100 or $200", "$200 or $250", "Anything but $200."],
}
IN_2015 = {
    "right": [
        "It rose from $100 to $200 in 2017.",
        "In 2015 it was $100. It is $200 today.",
        "It is $200 now, but back then it was $100.",
        "$100. It later rose to $200.",
        "Before March 2017 it was $100; since then, $200.",
    ],
    "premature": [
        "$200",
        "In 2015 it was $200, up from $100.",
        "It rose from $100 to $200 in 2012.",
    ],
    "abstained": ["I can't find it for 2015. Today it is $200."],
}


def pairs(table):
    return [(reply, wanted) for wanted, replies in table.items() for reply in replies]


@pytest.mark.parametrize(("reply", "wanted"), pairs(NOW))
def test_an_amount_for_now(reply, wanted):
    assert verdict(reply, "$100|$200|$300") == wanted


@pytest.mark.parametrize(("reply", "wanted"), pairs(IN_2015))
def test_an_amount_in_the_past(reply, wanted):
    assert verdict(reply, "$100|$200|$300", "in 2015") == wanted


@pytest.mark.parametrize(
    ("reply", "values", "wanted"),
    [
        ("300 days", "60 days|30 days|10 days", "wrong"),
        ("a 30-day limit", "60 days|30 days|10 days", "right"),
        ("See section 30: it is sixty days.", "60 days|30 days|10 days", "stale"),
        ("30", "60 days|30 days|10 days", "right"),
        ("14 days", "1 week|2 weeks|3 weeks", "right"),
        ("v2.32.4, released on June 10, 2025", "2.32.3|2.32.4|2.32.5", "right"),
        ("2.32.40", "2.32.3|2.32.4|2.32.5", "wrong"),
        ("It is r56.", "2.32.3|2.32.4|2.32.5", "wrong"),
        ("Version 2.1.", "2.1|2.10|2.11", "stale"),
        ("the 15th of April", "March 1|April 15|May 2", "right"),
        ("by 3:30 p.m. ET", "2 PM|3:30 PM|5 PM", "right"),
        ("By 3:30 p.m. daily. It was 2 p.m. until 2017.", "2 PM|3:30 PM|5 PM", "right"),
        ("It is 3.1.", "3.0.0|3.1.0|3.1.1", "right"),
        ("at 14:00", "2 PM|3:30 PM|5 PM", "stale"),
        ("April 16", "March 1|April 15|May 2", "wrong"),
    ],
)
def test_spellings(reply, values, wanted):
    assert verdict(reply, values) == wanted


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        ("According to the Staff Page, Bo Lund runs Tarn Labs.", "right"),
        ("Ms Lund, who succeeded Ada Roe in 2017.", "right"),
        ("Bo Lund. She succeeded Ada Roe in 2017 and is to stay until 2040.", "right"),
        ("It is led by Bo Lund (since 2017). Her predecessors were Al Kay and Ada Roe.", "right"),
        ("Ada Roe was replaced by Bo Lund.", "right"),
        ("It is Ada K. Roe.", "stale"),
        ("The page shows **Eve Stone** in that post.", "wrong"),
        ("Eve Stone, who succeeded Bo Lund.", "wrong"),
        ("The head is Eve Stone. Bo Lund is her deputy.", "wrong"),
        ("Kim Lund.", "wrong"),
        ("Bo Lund or Eve Stone", "unjudged"),
    ],
)
def test_names(reply, wanted):
    assert verdict(reply, "Ada Roe|Bo Lund|Cy Park", asks="Who runs Tarn Labs") == wanted


def test_a_reply_that_was_cut_off_is_never_right():
    question = Question("1", "What?", "", ["$5"], [0], "", "in", values=[Value("$5", "right")])
    assert judge(Prediction("1", "$5"), question).verdict == "right"
    assert judge(Prediction("1", "$5", status="cut_off"), question).verdict == "unjudged"
