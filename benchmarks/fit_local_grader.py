"""Fit the local grader's linear models: `python -m benchmarks.fit_local_grader [MODEL ...]`.

Of the labelled answers, only `answers-fitting.yaml` and `answers/tuning-*.yaml` are read; the rest are for measuring.
"""

import json
import random
import re
import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.grading_data import Example, labelled, tuning
from core.grading import exact
from core.grading.local import fitted, judgement, keywords, points, swaps, text
from corpus.bank import load_bank
from corpus.catalogue import Catalogue
from corpus.questions import KeyPoint, Question

Matrix = NDArray[np.float64]

_TRACKS = ("java", "python")
_LISTS = ("list", "keywords", "padded-keywords")
_WRITTEN_WEIGHT = 3
_FRAMES = ["It is about {}", "This involves {}", "Keywords: {}", "The answer is {}", "Something to do with {}"]
_PADDING = ["the", "of", "and", "a", "of the", "and the", "in", "with", "to", "is", "for"]


def fit_mark(bank: Catalogue) -> Matrix:
    """Whether a key point is left out, made or contradicted, in the context of the whole answer."""
    rows, classes = [], []
    for example in _written(bank):
        rubric = example.rubric
        if example.kind in (*_LISTS, "foreign") or not (reading := judgement.read(rubric, example.answer)):
            continue
        evidence, _ = judgement.examine(rubric, reading)
        contexts = points.contexts(rubric, reading, evidence)
        for point, signals, context, label in zip(rubric.key_points, evidence, contexts, example.labels, strict=True):
            if not exact.printed(point.text):
                rows.append((*signals, *context))
                classes.append(".+x".index(label))
    return _logistic(np.array(rows), classes, [1] * len(rows), penalty=0.2)


def fit_point(bank: Catalogue) -> Matrix:
    """The same for a point weighed alone, as when a hint is checked, with answers derived from rubrics too."""
    rng = random.Random(0)
    derived = [example for question in _questions(bank) for example in _derive(question, bank, rng)]
    rows, classes, weights = [], [], []
    for example in [*labelled("fitting", bank), *derived]:
        reading = judgement.read(example.rubric, example.answer)
        if reading is None or example.kind == "list":
            continue
        signals, _ = judgement.examine(example.rubric, reading)
        for point, row, label in zip(example.rubric.key_points, signals, example.labels, strict=True):
            if not exact.printed(point.text):
                rows.append(row)
                classes.append(".+x".index(label))
                weights.append(_WRITTEN_WEIGHT if example.kind else 1)
    return _logistic(np.array(rows), classes, weights, penalty=0.3)


def fit_misconception(bank: Catalogue) -> Matrix:
    """Whether a misconception is expressed, among the answers that come near one."""
    rng = random.Random(0)
    examples = labelled("fitting", bank)
    for question in _questions(bank):
        error = question.misconceptions[0]
        examples += [
            Example(question, _carelessly(error.claim, rng), "", misconceived=True),
            *(Example(question, truth, "") for truth in (error.correction, _deny(error.claim), question.answer)),
        ]
    rows, classes, weights = [], [], []
    for example in examples:
        reading = judgement.read(example.rubric, example.answer)
        suspects = list(judgement.examine(example.rubric, reading)[1].values()) if reading else []
        if example.misconceived:  # The label does not say which one, so take the closest.
            suspects = sorted(suspects, key=lambda signals: signals.cosine)[-1:]
        rows += suspects
        classes += [int(example.misconceived)] * len(suspects)
        weights += [_WRITTEN_WEIGHT if example.kind else 1] * len(suspects)
    return _logistic(np.array(rows), classes, weights, penalty=0.3)


def fit_keywords(bank: Catalogue) -> Matrix:
    """Whether a text is a list of keywords, from written answers, the bank's prose and lists made out of it."""
    rng = random.Random(0)
    samples = [
        (example.rubric, judgement.earning_text(example.rubric, reading), example.kind in _LISTS, _WRITTEN_WEIGHT)
        for example in _written(bank)
        if example.kind != "foreign" and (reading := judgement.read(example.rubric, example.answer))
    ]
    for question in list(bank.concepts.values())[::3]:
        terse = " ".join(min((point.text, *point.also), key=len) for point in question.key_points)
        mixed = " ".join(rng.choice((point.text, *point.also)) for point in question.key_points)
        statement = rng.choice(text.sentences(text.tidy(question.answer)))
        prose = [terse, _carelessly(terse, rng), _carelessly(mixed, rng), statement, _fragment(statement, rng)]
        lists = [_keywords(mixed, rng), _keywords(question.answer, rng)]
        lists.append(rng.choice(["{}"] * 5 + _FRAMES).format(_keywords(terse, rng)))
        samples += [(question, " ".join(text.sentences(text.tidy(made))), made in lists, 1) for made in prose + lists]
    samples = [sample for sample in samples if not keywords.is_too_short(sample[1])]
    rows = [keywords.features(passage, judgement.known_text(rubric)) for rubric, passage, *_ in samples]
    classes = [int(is_list) for *_, is_list, _ in samples]
    return _logistic(np.array(rows), classes, [weight for *_, weight in samples], penalty=0.03)


def fit_swap(bank: Catalogue) -> Matrix:
    """Whether two terms are swapped, from written answers and from the bank's phrasings, as they are and swapped."""
    rng = random.Random(0)
    answers = []
    for example in [*_written(bank), *(made for question in _questions(bank) for made in _swaps(question, rng))]:
        is_right = set(example.labels) == {"+"} and example.kind != "false-claim" and not example.misconceived
        if (is_right or example.kind == "swapped") and (reading := judgement.read(example.rubric, example.answer)):
            trials = swaps.trials(example.rubric, reading)
            answers.append(([trial.features for trial in trials], not is_right))
    return _by_likeliest(answers)


def _by_likeliest(answers: list[tuple[list[tuple[float, ...]], bool]]) -> Matrix:
    """A label does not say which pair is swapped, so take the first, and then the one that the last fit prefers."""
    innocent = [row for rows, swapped in answers if not swapped for row in rows]
    choices = [np.array(rows) for rows, swapped in answers if swapped and rows]
    guilty = [rows[0] for rows in choices]
    classes = [0] * len(innocent) + [1] * len(guilty)
    for _ in range(3):
        fit = _logistic(np.array([*innocent, *guilty]), classes, [1] * len(classes), penalty=0.3)
        guilty = [rows[(rows @ (fit[1] - fit[0])[:-1]).argmax()] for rows in choices]
    return fit


def _questions(bank: Catalogue) -> list[Question]:
    return [question for question in bank.questions.values() if question.track in _TRACKS]


def _written(bank: Catalogue) -> list[Example]:
    return [*labelled("fitting", bank), *tuning(bank)]


def _derive(question: Question, bank: Catalogue, rng: random.Random) -> Iterator[Example]:
    """Answers whose labels follow from how they are made. A phrasing used as an answer is taken off the rubric."""
    points = question.key_points
    said, blind = _blinded(question, rng)
    left_out = rng.randrange(len(points))
    yield Example(question, question.answer, "+" * len(points))
    labels = "".join("." if row == left_out else "+" for row in range(len(points)))
    yield Example(blind, " ".join(said[:left_out] + said[left_out + 1 :]), labels)
    neighbour = rng.choice([other for other in bank.in_topic(question.topic) if other is not question])
    yield Example(question, " ".join(point.text for point in neighbour.key_points), "." * len(points))
    yield Example(question, question.hint, "." * len(points))
    denials = [_deny(point.text) for point in points]
    if any(denials):
        labels = "".join("x" if denial else "+" for denial in denials)
        yield Example(question, " ".join(d or p.text for d, p in zip(denials, points, strict=True)), labels)


def _swaps(question: Question, rng: random.Random) -> Iterator[Example]:
    """A right answer made of phrasings taken off the rubric, and the same with two points' subjects exchanged."""
    said, blind = _blinded(question, rng)
    answer, asked = text.tidy(" ".join(said)), set(text.terms(text.tidy(question.question)))
    yield Example(blind, answer, "+" * len(said))
    openings = [text.terms(text.tidy(point.text))[:1] for point in question.key_points]
    subjects = text.distinct(term for opening in openings for term in opening if term in asked)
    # A subject is known to be a contrasted one only if the question asks for a difference.
    if "differ" in question.question and len(subjects) > 1 and set(subjects[:2]) <= set(text.terms(answer)):
        yield Example(blind, swaps.exchanged([answer], (subjects[0], subjects[1]))[0], "x" * len(said), "swapped")


def _blinded(question: Question, rng: random.Random) -> tuple[list[str], Question]:
    """One phrasing of each key point, and the question without them."""
    points = question.key_points
    said = [rng.choice(point.also or (point.text,)) for point in points]
    rest = [KeyPoint(text=p.text, also=tuple(a for a in p.also if a != s)) for p, s in zip(points, said, strict=True)]
    return said, question.model_copy(update={"key_points": tuple(rest)})


def _deny(claim: str) -> str:
    for pattern, denial in ((r"\bcannot\b", "can"), (r" not\b", ""), (r" (is|are|can|should) ", r" \1 not ")):
        if re.search(pattern, claim):
            return re.sub(pattern, denial, claim, count=1)
    return ""


def _carelessly(prose: str, rng: random.Random) -> str:
    prose = re.sub(r"\b(?:the|an?) ", lambda article: rng.choice(["", "", article[0]]), prose, flags=re.IGNORECASE)
    return re.sub(r"\.(?= |$)", rng.choice([",", "", "."]), prose).rstrip(",")


def _fragment(statement: str, rng: random.Random) -> str:
    """A statement without its opening words, as in an answer that leaves the subject to the question."""
    words = statement.split()
    start = rng.randint(1, 4)
    fragment = " ".join(words[start : start + rng.randint(6, 14)])
    return _carelessly(fragment, rng) if rng.random() < 0.5 else fragment


def _keywords(prose: str, rng: random.Random) -> str:
    terms = text.distinct(word for word in re.findall(r"[a-z]{2,}", prose.lower()) if text.terms(word))
    chosen = rng.sample(terms, min(len(terms), rng.choice([4, 5, 6, 7, 9, 12, 16, 24])))
    if rng.random() < 0.3:
        chosen.sort(key=terms.index)
    joints = rng.choice([[" "], [", "], [", ", ", ", " "], *([f" {pad} " for pad in _PADDING[:n]] for n in (3, 6, 11))])
    return "".join(word + rng.choice(joints) for word in chosen[:-1]) + chosen[-1] + rng.choice(["", "."])


def _logistic(features: Matrix, classes: list[int], weights: list[int], penalty: float) -> Matrix:
    """Multinomial logistic regression with a ridge penalty, by Newton steps on one class at a time."""
    x = np.column_stack([features, np.ones(len(features))])
    truth, weight = np.eye(max(classes) + 1)[classes], np.array(weights)
    fit = np.zeros((truth.shape[1], x.shape[1]))
    for _ in range(60):
        for row in range(len(fit)):
            odds = np.exp(x @ fit.T)
            chance = odds[:, row] / odds.sum(axis=1)
            gradient = x.T @ (weight * (chance - truth[:, row])) + penalty * fit[row]
            curvature = (x.T * weight * chance * (1 - chance)) @ x + penalty * np.eye(x.shape[1])
            fit[row] -= 0.7 * np.linalg.solve(curvature, gradient)
    return fit


def main() -> None:
    """Refit the named models, or all of them, and rewrite their weights."""
    fits = {
        "mark": fit_mark,
        "point": fit_point,
        "misconception": fit_misconception,
        "keywords": fit_keywords,
        "swap": fit_swap,
    }
    bank = load_bank()
    new = {name: fits[name](bank).round(3).tolist() for name in sys.argv[1:] or fits}
    weights = json.loads(fitted.WEIGHTS.read_bytes()) | new
    lines = ",\n".join(f'  "{name}": {json.dumps(rows)}' for name, rows in sorted(weights.items()))
    fitted.WEIGHTS.write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()
