"""Tell what a model says to us from its thoughts, its echoes and the turns that it invents."""

import re

from tcse.schemas.llm import PROMPT
from tcse.schemas.scores import Question

_THOUGHT = r"(?:\w{1,20}[:_])?(?:think|thinking|thoughts?|reason|reasoning|analysis|scratchpad)"
_THOUGHT_MARKS = [
    (f"<{_THOUGHT}>", f"</{_THOUGHT}>"),  # DeepSeek, Qwen, Granite 3.3, and <seed:think>
    (r"\[think\]", r"\[/think\]"),  # Mistral
    ("◁think▷", "◁/think▷"),  # Kimi
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma 4
    (r"<\|channel\|>analysis", r"<\|channel\|>final<\|message\|>|assistantfinal"),  # gpt-oss
    (r"<\|start_thinking\|>", r"<\|end_thinking\|>"),  # Cohere
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),  # OpenThinker
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"\AHere(?: is|['’]s) my thought process:", r"Here(?: is|['’]s) my response:"),  # Granite 3.2
    (r"\AHere are my reasoning steps:", r"\[begin final response\]"),  # Apriel
]
_THOUGHT_BEGINS, _THOUGHT_ENDS = (
    re.compile("|".join(marks), re.I) for marks in zip(*_THOUGHT_MARKS, strict=True)
)
_THOUGHT_MARK = re.compile(f"{_THOUGHT_BEGINS.pattern}|(?P<end>{_THOUGHT_ENDS.pattern})", re.I)

_TURN_ENDS = re.compile(
    r"""<[|｜]?(?:eot|eo[tm]_id|im_end|eos|return|endoftext|assistant_end|seed:eos|turn(?=\|)
        |end[_▁]of[_▁](?:turn|turn_token|text|sentence)|user|user_token|user_start)[|｜]?>
    |<\|end\|>(?!\s*<\|(?:start\|>assistant|channel))  # gpt-oss ends its thought with this too
    |</s>|\[inst\]|\[\|(?:endofturn|user)\|\]
    |<[\w|:]{1,30}>user(?=[\n<])""",
    re.I | re.X,
)
# What is left of the next turn when special tokens are not decoded.
_USER_SPEAKS = re.compile(r"\n[#* ]{0,6}(?:user|human)\**[:\n]|\n##+ instruction:", re.I)
_ROLE = re.compile(r"\A\s*<[\w|:]{1,30}>(?:assistant|model)(?=[\n<])", re.I)
_MARKUP = re.compile(
    r"<[|｜][\w▁]{1,30}[|｜]?>|</?(?:s|bos|pad|response)>|\[end final response\]"
    r"|<seed:cot_budget_reflect>[^<]*</seed:cot_budget_reflect>|~~[^~\n]{1,300}~~",
    re.I,
)
_INSTRUCTIONS = PROMPT.partition("\n")[0].split(". ")


def spoken_text(reply: str) -> str | None:
    """None if a thought never ends. A chat template may have opened it, so it needs no start."""
    *before, last = _THOUGHT_ENDS.split(_first_turn(_ROLE.sub("", reply).strip()))
    if _THOUGHT_BEGINS.search(last):
        return None
    if before and not last.strip() and (begins := _THOUGHT_BEGINS.search(before[0])):
        last = before[0][: begins.start()]  # the answer came first, and then its reasons
    return _MARKUP.sub(" ", last).strip()


def without_echoes(text: str, question: Question) -> str:
    """A copy of the passage, the question or the instructions says nothing."""
    for echo in (question.context, *_INSTRUCTIONS):
        if len(echo) < 2 * len(text) and len(words := re.findall(r"\w+", echo)) > 2:
            text = re.sub(r"\W+".join(words) + r"[\"'.]*", "\n", text, flags=re.I)
    return text.replace(question.question, "\n") if question.question else text


def _first_turn(reply: str) -> str:
    turn, at = _TURN_ENDS.split(reply, maxsplit=1)[0], 0
    while user := _USER_SPEAKS.search(turn, at):
        mark = _THOUGHT_MARK.search(turn, user.end())
        if not (mark and mark["end"]):
            return turn[: user.start()]
        at = mark.end()  # a thought may quote the user
    return turn
