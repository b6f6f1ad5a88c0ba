"""A role and a language set the tracks, and the pickers hold them all."""

from collections import Counter

import pytest

from adapters.discord.render import pages
from core.chat.cards import Card
from core.domain.roles import LANGUAGES, ROLES
from core.resume.job_role import role_of
from tests.harness import BANK, only


def test_every_track_of_a_role_or_a_language_exists():
    assert {*LANGUAGES.values(), *(track for role in ROLES.values() for track in role.tracks)} <= BANK.tracks.keys()


async def test_two_taps_set_the_tracks_and_ask_a_question_within_the_filters(chat):
    assert only(await chat.say("/practice difficulty:hard")).shown == [
        "Back end",
        "Front end",
        "Full stack",
        "New graduate",
    ]
    await chat.press("Back end")
    await chat.restart()
    summary, question = await chat.press("Go")
    assert ("Go" in summary, "come in Python" in summary) == (True, True)
    asked = BANK.get(question.question_id)
    assert (asked.track in {"go", *ROLES["backend"].tracks}, asked.difficulty) == (True, "hard")
    assert "Go for questions, and Python in coding rounds" in only(await chat.say("/settings"))


async def test_a_language_that_runs_is_also_the_one_for_problems(chat):
    await chat.say("/practice")
    await chat.press("Front end")
    assert "come in TypeScript" in (await chat.press("TypeScript"))[0]


async def test_practice_follows_the_roles_weights(chat):
    await chat.say("/settings role:devops language:c#")
    await chat.say("/practice")
    tracks = Counter([BANK.get(only(await chat.say("skip")).question_id).track for _ in range(80)])
    assert tracks.most_common(1)[0][0] == "devops"
    assert "csharp" in tracks


async def test_the_picker_and_the_topics_hold_every_track_in_one_message(chat):
    for command in ("/practice", "/topics"):
        reply = only(await chat.say(command))
        assert {track.title for track in BANK.tracks.values()} <= set(reply.buttons)
        assert (len(reply.shown), len(reply.buttons) <= 29) == (4, True)
        assert len(pages(Card(reply.text))) == 1


async def test_one_track_can_be_seen_in_full(chat):
    assert "Kubernetes" in only(await chat.say("/topics devops")).buttons
    assert BANK.get(only(await chat.press("Kubernetes")).question_id).topic == "devops-kubernetes"
    assert "no track called" in only(await chat.say("/topics knitting"))


@pytest.mark.parametrize(
    ("job", "role"),
    [
        (["Acme", "Senior Data Engineer", "We use React."], "data"),
        (["Software Engineer", "Experience with Kubernetes, Terraform, Prometheus and AWS is required."], "devops"),
        (["Engineer", "You will build with React, TypeScript and CSS, with an eye on accessibility."], "frontend"),
        (["Engineer", "Experience with Java, Spring, PostgreSQL and caching is required."], "backend"),
        (["Researcher", "Experience with PyTorch, scikit-learn, LLMs and A/B testing is required."], "ml"),
        (["We are a friendly company that cares about its data and about every student."], ""),
    ],
)
def test_a_job_description_suggests_the_role(job, role):
    assert role_of(job) == role


async def test_the_suggested_role_is_one_tap_away(chat):
    await chat.say("/resume")
    fill = {
        "resume": "Built a rate limiter in Python for a payments API.",
        "job": "Backend Engineer\nKafka is required.",
    }
    assert "reads as back end" in (await chat.press("Upload", fill=fill))[-1]
    await chat.press("Take the role")
    await chat.press("Python")
    assert "Role: back end" in only(await chat.say("/settings"))
