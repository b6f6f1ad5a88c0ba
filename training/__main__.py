"""Retrain the local grader from the labelled answers: `python -m training`, with the `training` extra installed."""

import argparse
import random

import numpy as np

from core.grading.local import marker
from corpus import models
from corpus.bank import load_bank
from training import adapter
from training.lessons import Course


def main() -> None:
    """Rewrite the adapter."""
    parser = argparse.ArgumentParser("python -m training", description="Retrain the local grader.")
    parser.add_argument("--epochs", type=float, default=3, help="passes over the answers (default: 3)")
    parser.add_argument("--resume", action="store_true", help="carry on from the current adapter")
    parser.add_argument("--seed", type=int, default=0, help="give another for each run that resumes")
    parser.add_argument("--focus", nargs="+", metavar="TRACK", help="with --resume: mostly these tracks, gently")
    options = parser.parse_args()
    bank = load_bank()
    if options.focus and not (options.resume and bank.tracks.keys() >= set(options.focus)):
        parser.error(f"--focus needs --resume, and tracks from among: {' '.join(bank.tracks)}")
    models.download(progress=True)
    start = marker.ADAPTER if options.resume else None
    course, rate = Course.of(bank), adapter.LEARNING_RATE
    if options.focus:
        course, rate = course.focused(options.focus, random.Random(options.seed)), rate / 3
    before = dict(np.load(marker.ADAPTER))
    adapter.train(course, options.epochs, marker.ADAPTER, start, options.seed, rate)
    if options.focus:  # Going all the way makes it more lenient on the other tracks.
        after = dict(np.load(marker.ADAPTER))
        np.savez(marker.ADAPTER, **{name: ((before[name].astype("f") + after[name]) / 2).astype("e") for name in after})


if __name__ == "__main__":
    main()
