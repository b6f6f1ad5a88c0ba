import subprocess
import sys
from pathlib import Path

import pytest

from corpus import models
from corpus.bank import load_bank
from corpus.index import Index, find

KNOWN = {
    *("java/hashmap-internals", "java/transfer-deadlock", "sql/deadlock", "python/gil-threads-vs-processes"),
    *("dsa/bfs-vs-dfs", "sql/function-on-indexed-column"),
}


@pytest.fixture(scope="module")
def index():
    models.download(False)
    questions, index = [q for q in load_bank().concepts.values() if q.id in KNOWN], Index()
    index.add([(q.id, q.question, text) for q in questions for text in (f"{q.id}. {q.question}", q.answer)])
    return index


def search(index, text, limit=12):
    return find([index], text, limit, same=0.9)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hashmap internals", "java/hashmap-internals"),
        ("deadlocks", "java/transfer-deadlock"),
        ("deadlocks", "sql/deadlock"),
        ("GIL", "python/gil-threads-vs-processes"),
        ("bfs", "dsa/bfs-vs-dfs"),
        ("why is my query not using the index", "sql/function-on-indexed-column"),
    ],
)
def test_a_subject_in_the_bank_has_close_matches(index, text, expected):
    assert expected in [question_id for question_id, _, close in search(index, text) if close]


@pytest.mark.parametrize("text", ["kubernetes ingress", "banana bread", "asdf", "react hooks", "???", "x" * 9000, " "])
def test_any_other_text_has_none(index, text):
    assert not any(close for *_, close in search(index, text))


@pytest.mark.parametrize(
    ("text", "close"),
    [("accessibility", False), ("php sessions", False), ("tricky session tracking", True), ("session trackng", True)],
)
def test_a_word_that_no_question_uses_rules_a_match_out_only_if_it_is_the_subject(text, close):
    ids = ("java/access-modifiers", "java/servlet-session-tracking")
    questions, index = [load_bank().concepts[id_] for id_ in ids], Index()
    index.add([(q.id, q.question, text) for q in questions for text in (f"{q.id}. {q.question}", q.answer)])
    assert any(fits for *_, fits in search(index, text)) == close


def test_matches_are_distinct_limited_and_best_first(index):
    matches = search(index, "threads and locks", 5)
    assert len({question_id for question_id, *_ in matches}) == 5
    assert matches == sorted(matches, key=lambda match: not match[2])
    assert matches[0][0] in ("java/transfer-deadlock", "python/gil-threads-vs-processes")


def test_adding_stops_when_time_is_up_and_can_be_repeated():
    index, views = Index(), [(f"deck/{n}", f"Card {n}", f"Card {n}") for n in range(20)]
    assert 0 < index.add(views, seconds=0) < 20
    assert index.add(views) == index._collection.count() == 20


def test_a_term_that_the_model_does_not_know_is_found_by_its_spelling():
    index, lazy = Index(), "Loading each order's lines lazily sends N+1 selects to the database through Hibernate."
    index.add([(f"deck/{n}", f"Count to {n}.", f"Count to {n}.") for n in range(100)] + [("a/b", lazy, lazy)])
    assert ("a/b", True) in [match[::2] for match in search(index, "n+1 problem")]


def test_an_empty_index_finds_nothing():
    assert search(Index(), "anything") == []


def test_chroma_sends_no_telemetry_and_does_not_read_the_env_file(tmp_path):
    (tmp_path / ".env").write_text("CHROMA_SERVER_HTTP_PORT=not-a-port\n")
    script = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r}); from corpus import index;"
        "index.Index(); print(index._client().get_settings().anonymized_telemetry)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"False\n"
