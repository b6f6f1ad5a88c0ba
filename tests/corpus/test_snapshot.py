import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from corpus import snapshot
from corpus.bank import read_bank
from corpus.catalogue import Catalogue
from corpus.questions import Question, Topic, Track


class Reader:
    def __init__(self):
        self.reads = 0

    def __call__(self):
        self.reads += 1
        questions = [
            Question(id=f"t/{name}", track="t", topic=name, difficulty="easy", question="Why\nnot é?", answer="So.")
            for name in "ab"
        ]
        return Catalogue([Track(id="t", title="T")], [Topic(id=n, track="t", title=n) for n in "ab"], questions)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(snapshot, "SOURCES", tmp_path / "sources")
    (tmp_path / "sources/bank").mkdir(parents=True)
    return Reader()


@pytest.fixture
def kept(read, tmp_path):
    snapshot.cached(read)
    (file,) = (tmp_path / "cache/bank").iterdir()
    return file


def test_the_whole_bank_comes_back_as_it_was_read(read):
    first, again = snapshot.cached(read_bank), snapshot.cached(read)
    assert read.reads == 0
    for part in ("tracks", "topics", "questions", "concepts", "problems", "on_request"):
        assert list(getattr(again, part).items()) == list(getattr(first, part).items())


def test_a_question_is_built_only_when_it_is_read(read, kept):
    bank = snapshot.cached(read)
    bank.questions.entries["t/b"].build = lambda: pytest.fail("built")
    assert bank.pool(bank.topics["a"])[0] is bank.concepts["t/a"]
    assert (bank.size(bank.topics["b"]), bank.topic_ids(["t/b"]), "t/b" in bank.concepts) == (1, {"t/b": "b"}, True)


@pytest.mark.parametrize("name", ["bank/topic.yaml", "questions.py"])
def test_each_change_of_content_or_code_is_read_once(read, kept, name):
    for number in range(6):
        (snapshot.SOURCES / name).write_text(str(number))
        snapshot.cached(read)
        snapshot.cached(read)
        assert read.reads == number + 2
    assert len(list(kept.parent.iterdir())) == snapshot.KEPT


def test_a_file_that_changes_while_it_is_read_is_not_kept(read, tmp_path):
    snapshot.cached(lambda: ((snapshot.SOURCES / "new.yaml").touch(), read())[1])
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"So.", b"No."), lambda _: b"\xff\n\0"]
)
def test_a_damaged_snapshot_is_replaced(read, kept, damage):
    kept.write_bytes(damage(kept.read_bytes()))
    assert snapshot.cached(read).questions["t/a"].answer == "So."
    snapshot.cached(read)
    assert read.reads == 2


def test_a_snapshot_that_others_can_write_is_not_read(read, kept):
    kept.chmod(0o666)
    snapshot.cached(read)
    assert read.reads == 2


def test_another_users_snapshot_is_not_read(read, kept, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: kept.stat().st_uid + 1)
    snapshot.cached(read)
    assert read.reads == 2


def test_a_cache_that_cannot_be_written_costs_only_time(read, tmp_path):
    (tmp_path / "cache").touch()
    assert list(snapshot.cached(read).questions) == ["t/a", "t/b"]


def test_starts_at_the_same_time_leave_one_whole_snapshot(read, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert {len(bank.questions) for bank in pool.map(snapshot.cached, [read] * 8)} == {2}
    assert len(list((tmp_path / "cache/bank").iterdir())) == 1
    assert len(snapshot.cached(lambda: pytest.fail("read again")).questions) == 2
