import pytest
import yaml

from corpus.bank import BankError, load_bank
from tests.harness import BANK, QUESTION, ROOT

GOOD = QUESTION.model_dump(mode="json", exclude={"track", "topic"})


def test_every_topic_has_ten_questions_over_all_difficulties():
    for topic in {question.topic for question in BANK.concepts.values()}:
        questions = BANK.in_topic(topic)
        assert len(questions) >= 10
        assert {question.difficulty for question in questions} == {"easy", "medium", "hard"}


def test_every_key_point_has_other_phrasings():
    assert all(point.also for question in BANK.questions.values() for point in question.key_points)


def test_no_released_id_has_gone():
    """Learners' reviews refer to these. Add new ids to the list; never remove one."""
    assert set((ROOT / "tests/corpus/question_ids.txt").read_text().split()) == {*BANK.questions, *BANK.on_request}


def test_every_track_and_topic_is_found_by_its_names():
    for topic in BANK.topics.values():
        assert BANK.topics_named(topic.id) == BANK.topics_named(BANK.label(topic.id)) == [topic]
        assert topic in BANK.topics_named(topic.title, patterns=True)
        assert topic in BANK.topics_named(BANK.tracks[topic.track].title)


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        ([GOOD, GOOD], "the id dsa/stack-vs-queue is already used"),
        ([GOOD | {"key_points": GOOD["key_points"][:1]}], "questions #1 key_points: .*at least 2"),
        ([GOOD, GOOD | {"hint": " ", "hnit": "x"}], "questions #2 hint: .*questions #2 hnit"),
        ([GOOD | {"difficulty": "brutal"}], "'easy', 'medium' or 'hard'"),
    ],
)
def test_a_fault_names_its_file_and_place(tmp_path, questions, message):
    (tmp_path / "tracks.yaml").write_text("- {id: dsa, title: Data structures}")
    (tmp_path / "dsa").mkdir()
    file = {"track": "dsa", "topic": "lists", "title": "Lists", "questions": questions}
    (tmp_path / "dsa/lists.yaml").write_text(yaml.safe_dump(file))
    with pytest.raises(BankError, match=f"lists.yaml: .*{message}"):
        load_bank(tmp_path)
