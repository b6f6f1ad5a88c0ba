import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.rounds.design.board import LONGEST_LABEL, MOST_ARROWS, MOST_BOXES
from core.rounds.design.diagram import Diagram, revised
from corpus.cases import load_cases

START = "client -> lb -> api -> cache, db"


def after(*texts):
    diagram = Diagram()
    for text in texts:
        diagram = revised(diagram, text)
    return diagram


def arrows(diagram):
    return {f"{arrow.source}>{arrow.target}" for arrow in diagram.arrows}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (START, "client>lb,lb>api,api>cache,api>db"),
        ("a → b => c --> d", "a>b,b>c,c>d"),
        ("app <-> api <- cron", "app>api,api>app,cron>api"),
        ("```\nweb, mobile -> api\n  -> db\n```", "web>api,mobile>api,api>db"),
        ("client -> api, api -> db", "client>api,api>db"),
        ("So the flow is client -> api -> db, and the api is stateless.", "client>api,api>db"),
        ("graph TD\nA[Client] --> B[API]\nB --> C[(Orders)]", "Client>API,API>Orders"),
        ("lb -> API servers\nthe load balancer -> api -> DB\napi -> database", "lb>API servers,API servers>DB"),
        ("клиент -> 缓存", "клиент>缓存"),
        (
            "the client calls the API through a load balancer, which reads from a Redis cache "
            "and falls back to Postgres",
            "client>load balancer,load balancer>API,API>Redis cache,API>Postgres",
        ),
        ("workers consume from the queue", "queue>workers"),
        ("The API stores links in Postgres. It publishes events to Kafka.", "API>Postgres,API>Kafka"),
        ("Clients go through a gateway to the order service", "Clients>gateway,gateway>order service"),
        ("The API writes to a queue and a worker updates the search index", "API>queue,worker>search index"),
        ("The API writes to the database and the cache", "API>database,API>cache"),
    ],
)
def test_arrows_and_words_become_a_diagram(text, expected):
    assert arrows(after(text)) == set(expected.split(","))


@pytest.mark.parametrize("text", ["a -reads-> b", "a -- reads --> b", "a -->|reads| b", "a -> b: reads"])
def test_an_arrow_may_have_a_label(text):
    assert [(one.source, one.target, one.label) for one in after(text).arrows] == [("a", "b", "reads")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("add a CDN in front of the load balancer", "client>CDN,CDN>lb,lb>api,api>cache,api>db"),
        ("remove the cache", "client>lb,lb>api,api>db"),
        ("Drop the load balancer and the cache.", "client>api,api>db"),
        ("replace the database with Cassandra", "client>lb,lb>api,api>cache,api>Cassandra"),
        ("Put a queue between the API and the database", "client>lb,lb>api,api>cache,api>queue,queue>db"),
        ("remove the arrow from the api to the db", "client>lb,lb>api,api>cache"),
    ],
)
def test_a_diagram_can_be_changed(text, expected):
    assert arrows(after(START, text)) == set(expected.split(","))


@pytest.mark.parametrize(
    "text",
    ["", "Let me think.", "The client never talks to the database.", "Don't remove the cache", "10M/day -> 116/s"],
)
def test_other_words_change_nothing(text):
    assert after(START, text) == after(START)


PIECES = re.split(
    "[ ]", "-> <-> , . ( ) : a the api cache db remove replace with add between and calls through 缓存 \n"
)


@given(st.lists(st.lists(st.sampled_from(PIECES) | st.text(max_size=50), max_size=40).map(" ".join), max_size=3))
def test_any_text_gives_a_sound_diagram(texts):
    diagram = after(START, *texts)
    assert len(set(diagram.boxes)) == len(diagram.boxes)
    assert all(0 < len(box.strip()) <= LONGEST_LABEL for box in diagram.boxes)
    assert all({arrow.source, arrow.target} <= set(diagram.boxes) for arrow in diagram.arrows)
    assert Diagram.model_validate_json(diagram.model_dump_json()) == diagram


def test_a_diagram_keeps_to_its_limits():
    names = ", ".join(f"box{number}" for number in range(15))
    diagram = after(f"{names} -> {names.replace('box', 'end')}")
    assert (len(diagram.boxes), len(diagram.arrows)) == (MOST_BOXES, MOST_ARROWS)


def test_every_case_s_diagram_is_read_as_written():
    for case in load_cases()[1]:
        lines = case.stages.architecture.diagram
        names = {name.strip() for line in lines for part in line.split("->") for name in part.strip(" <").split(",")}
        assert set(after("\n".join(lines)).boxes) == names, case.id


def test_words_before_a_whole_design_add_nothing_and_a_change_after_it_does():
    assert after(f"I add replicas behind the load balancer. {START}") == after(START)
    assert after(f"{START}. Also add a CDN").boxes == (*after(START).boxes, "CDN")


@pytest.mark.parametrize(
    ("text", "added", "gone"),
    [
        ("add a queue between api and analytics", "api>queue,queue>analytics", ""),
        ("put a bloom filter in front of the db", "api>bloom filter,bloom filter>db", "api>db"),
        ("put a CDN in front", "client>CDN,CDN>lb", "client>lb"),
        (
            "I'd add a CDN up front, and keep a local cache on each api",
            "client>CDN,CDN>lb,api>local cache",
            "client>lb",
        ),
    ],
)
def test_a_new_part_goes_where_it_is_put(text, added, gone):
    assert arrows(revised(after(START), text, settled=True)) == (arrows(after(START)) | set(added.split(","))) - {gone}


def test_a_settled_design_is_not_changed_by_an_explanation():
    assert revised(after(START), "When the cache fails, the clients hit the database.", settled=True) == after(START)
