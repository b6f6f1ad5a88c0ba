"""How well messages are told apart, on wordings that the classifier never saw: `python -m benchmarks.listening`."""

import argparse
from collections import Counter
from pathlib import Path

from core.grading.panel import gives_up
from core.listening.bearing import is_plainly_an_answer
from core.listening.classifier import classifier
from core.listening.listener import heard_from
from core.listening.moves import Heard, Move
from core.rounds.talk.asking import QUESTIONS
from corpus import models
from corpus.bank import load_bank
from training import messages

BLIND = Path(__file__).with_name("data") / "messages-blind.tsv"


def hear(message: messages.Message) -> Heard:
    """As an open round hears it."""
    if gives_up(message.text):
        return Heard(Move.REVEAL)
    if is_plainly_an_answer(message.text, message.bearing):
        return Heard(Move.ANSWER)
    return heard_from(classifier().chances(message.text, message.bearing).tolist())


def family(move: Move) -> str:
    """An answer, a question, a request, thinking aloud or chatter."""
    return (
        move if move in (Move.ANSWER, Move.THINKING, Move.CHATTER) else "question" if move in QUESTIONS else "request"
    )


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser("python -m benchmarks.listening")
    parser.add_argument("file", nargs="?", type=Path, default=BLIND, help="in the format of training/messages")
    parser.add_argument("--mistakes", action="store_true", help="list them; the file is then no longer blind")
    options = parser.parse_args()
    models.download(progress=True)
    results = [(message, hear(message)) for message in messages.read(options.file, load_bank())]
    answers = [heard for message, heard in results if message.move is Move.ANSWER]
    others = [heard for message, heard in results if message.move is not Move.ANSWER]
    shares = {
        "Right, of five families": [family(message.move) == family(heard.move) for message, heard in results],
        f"Right, of {len(Move)} moves": [message.move is heard.move for message, heard in results],
        "Answers taken for something else": [
            each.move is not Move.ANSWER and not each.may_be_answer for each in answers
        ],
        "Answers asked about": [each.may_be_answer for each in answers],
        "Other messages graded": [each.move is Move.ANSWER for each in others],
        "Other messages asked about": [each.may_be_answer for each in others],
    }
    for name, hits in shares.items():
        print(f"{name:34} {sum(hits) / len(hits):6.1%}  {sum(hits)} of {len(hits)}")
    if options.mistakes:
        wrong = [(message, heard) for message, heard in results if family(message.move) != family(heard.move)]
        print(Counter(f"{message.move} as {heard.move}" for message, heard in wrong).most_common())
        for message, heard in wrong:
            print(f"{message.move}\t{heard.move} {heard.chance:.2f}\t{message.text}")


if __name__ == "__main__":
    main()
