"""The bundled multiple-choice questions give nothing away."""

import re

import pytest

from tests.harness import BANK

QUESTIONS = list(BANK.on_request.values())
CHANCE = sum(1 / len(question.choices) for question in QUESTIONS) / len(QUESTIONS)


def words(text):
    return set(re.findall(r"\w{4,}", text.lower()))


def test_every_concept_topic_has_some():
    assert len(QUESTIONS) >= 200
    assert {(q.track, q.topic) for q in QUESTIONS} == {(q.track, q.topic) for q in BANK.concepts.values()}


def test_every_option_is_one_line():
    assert [q.id for q in QUESTIONS if any("\n" in each.text or len(each.text) > 140 for each in q.choices)] == []


@pytest.mark.parametrize(
    "appeal",
    [
        lambda _, place, __: -place,
        lambda _, __, text: len(text),
        lambda _, __, text: -len(text),
        lambda _, __, text: bool(re.search(r"\b(?:usually|may|might|can|often)\b", text)),
        lambda _, __, text: not re.search(r"\b(?:always|never|only|all|every)\b", text),
        lambda question, _, text: len(words(text) & words(question.question)),
    ],
    ids=["first", "longest", "shortest", "hedged", "no absolute", "echoes the question"],
)
def test_no_rule_of_thumb_beats_chance(appeal):
    def expected_score(question):
        appeals = [appeal(question, place, each.text) for place, each in enumerate(question.choices)]
        return (appeals[question.right] == max(appeals)) / appeals.count(max(appeals))

    # Two standard errors, for this many questions.
    assert sum(map(expected_score, QUESTIONS)) / len(QUESTIONS) < CHANCE + 0.06
