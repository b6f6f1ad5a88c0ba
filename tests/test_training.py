import random

from tests.harness import BANK
from training import answers, cards, pairs


def test_the_labelled_answers_still_fit_their_questions():
    written = answers.everything(BANK)
    assert len(written) >= 6_000
    assert {each.question.id for each in written if len(each.marks) != len(each.question.key_points)} == set()


def test_each_template_gives_a_right_answer_and_a_false_twin():
    templates = pairs.templates(BANK)
    assert len(templates) >= 2_000
    for template in templates:
        right, *others = template.variants(random.Random(0))
        assert right.is_right, template
        assert not any(other.is_right or other.answer == right.answer or "¦" in other.answer for other in others)


def test_some_cards_are_left_out_of_training():
    left_out = [scored.is_left_out for scored in cards.everything()]
    assert 0.05 < sum(left_out) / len(left_out) < 0.2
