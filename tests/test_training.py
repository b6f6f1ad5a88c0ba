from tests.harness import BANK
from training import answers


def test_the_labelled_answers_still_fit_their_questions():
    written = answers.everything(BANK)
    assert len(written) >= 6_000
    assert {each.question.id for each in written if len(each.marks) != len(each.question.key_points)} == set()
