"""Reader inference beside a plain fp32 loop: `reader TIMEQA_FILE [QUESTIONS]`."""

import sys
import time
from collections.abc import Sequence

import torch

from tcse.common.hardware import choose_device
from tcse.readers.folders import find_reader
from tcse.readers.reader import Reader
from tcse.schemas.reading import ReaderSettings, TrainSettings
from tcse.schemas.scores import Prediction, Question, Selection
from tcse.scoring import data
from tcse.scoring.metrics import measure


@torch.inference_mode()
def plain_loop(reader: Reader, questions: Sequence[Question]) -> list[Prediction]:
    """One question at a time, with the tokenizer's own windows."""
    windows, predictions = ReaderSettings().windows, []
    model = reader.model.to(choose_device("auto")).eval()
    for question in questions:
        inputs = reader.tokenizer(
            question.question,
            question.context,
            truncation="only_second",
            max_length=windows.length,
            stride=windows.stride,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )
        best = (-torch.inf, 0, 0)
        for n, ids in enumerate(inputs["input_ids"]):
            out = model(torch.tensor([ids], device=model.device))
            inside = torch.tensor([part == 1 for part in inputs.sequence_ids(n)])
            allowed = (inside[:, None] & inside).triu().tril(windows.longest_answer - 1)
            scores = (out.start_logits.T + out.end_logits).cpu().masked_fill(~allowed, -torch.inf)
            first, last = divmod(int(scores.argmax()), len(ids))
            offsets = inputs["offset_mapping"][n]
            best = max(best, (float(scores.max()), offsets[first][0], offsets[last][1]))
        predictions.append(Prediction(question.id, question.context[best[1] : best[2]], False))
    return predictions


def main(source: str, count: str = "200") -> None:
    questions = data.select(source, Selection(passages="focused", limit=int(count)))
    folder, rates = find_reader(TrainSettings().for_data().model, "main").folder(), []
    for name, answer in (("plain fp32 loop", plain_loop), ("tcse", Reader.answer)):
        reader = Reader(folder, ReaderSettings())
        answer(reader, questions[:3])
        started = time.monotonic()
        predictions = answer(reader, questions)
        rates.append(len(questions) / (time.monotonic() - started))
        f1 = measure(questions, {prediction.id: prediction for prediction in predictions}).f1
        print(f"{name:16}{rates[-1]:7.2f} questions a second, F1 {f1}")
    print(f"{rates[1] / rates[0]:.2f} times the throughput")


if __name__ == "__main__":
    main(*sys.argv[1:])
