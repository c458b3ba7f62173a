"""The plain recipe: spaCy on every sentence, and fp32 T5 on one sentence at a time.

It is not charged for loading its models, and every question that it writes counts.
"""

import re

import names
import spacy
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from tcse.common.hub import find_model
from tcse.schemas.settings import QuestionSettings
from tcse.text.parser import pipeline_folder

PROMPT = 'Rewrite the statement as a question, replacing "John" with "Who": {}'

_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_TIME = re.compile(r"\b(?:[Ii]n|[Oo]n) (?:\w+,? ){0,2}\d{4}\b,? ?")
_NAMES_PER_TEMPLATE = 14 * 4


class PlainRecipe:
    def __init__(self) -> None:
        folder = find_model(QuestionSettings().model)[0].folder()
        self._nlp = spacy.load(pipeline_folder("en_core_web_sm"))
        self.tokenizer = AutoTokenizer.from_pretrained(folder)
        self._model = AutoModelForSeq2SeqLM.from_pretrained(folder, dtype=torch.float32).eval()

    def statements(self, text: str) -> list[str]:
        """The sentences with one year and a named or pronoun subject, about John and undated."""
        found = []
        for sentence in self._nlp(text).sents:
            subject = next((t for t in sentence.root.lefts if t.dep_.startswith("nsubj")), None)
            is_dated = len(_YEAR.findall(sentence.text)) == 1 and _TIME.search(sentence.text)
            if (
                is_dated
                and subject
                and (subject.pos_ == "PROPN" or subject.lower_ in ("he", "she"))
            ):
                rest = sentence.doc[subject.right_edge.i + 1 : sentence.end].text
                found.append("John " + _TIME.sub("", rest).strip())
        return found

    @torch.inference_mode()
    def ask(self, prompts: list[str]) -> list[str]:
        inputs = self.tokenizer(prompts, padding=True, return_tensors="pt")
        opening = [self._model.config.decoder_start_token_id, self.tokenizer.encode("Who")[0]]
        written = self._model.generate(
            **inputs, decoder_input_ids=torch.tensor([opening] * len(prompts)), max_length=96
        )
        return list(self.tokenizer.batch_decode(written, skip_special_tokens=True))

    def run(self, texts: list[str]) -> int:
        """The number of templates."""
        statements = [statement for text in texts for statement in self.statements(text)]
        for statement in statements:
            self.ask([PROMPT.format(statement)])
            for _ in range(_NAMES_PER_TEMPLATE):
                names.get_full_name()
        return len(statements)
