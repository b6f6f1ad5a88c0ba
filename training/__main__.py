"""Retrain the local grader from the labelled answers: `python -m training`, with the `training` extra installed."""

import argparse

from core.grading.local import marker, reference
from corpus import models
from corpus.bank import load_bank
from training import adapter, answers, cards


def main() -> None:
    """Rewrite the adapter, and then the weights for imported cards, which depend on it."""
    parser = argparse.ArgumentParser("python -m training", description="Retrain the local grader.")
    parser.add_argument("--epochs", type=float, default=1.5, help="passes over the answers (default: 1.5)")
    parser.add_argument("--resume", action="store_true", help="carry on from the current adapter")
    options = parser.parse_args()
    models.download(progress=True)
    written = answers.everything(load_bank())
    taught = [answer for answer in written if not answers.is_left_out(answer.question)]
    adapter.train(taught, options.epochs, marker.ADAPTER, marker.ADAPTER if options.resume else None)
    cards.fit([answer for answer in written if answers.is_left_out(answer.question)], reference.WEIGHTS)


if __name__ == "__main__":
    main()
