"""Open rounds get their rules and the subject of each question as values, and three grading jobs become two."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from corpus.problems import load_problems

revision = "0009"
down_revision = "0008"

Json = dict[str, Any]

_ROUNDS = sa.table("rounds", sa.column("learner_id"), sa.column("state", sa.JSON()))
_JOBS = sa.table("jobs", sa.column("id"), sa.column("kind"), sa.column("payload", sa.JSON()))
_GENERATED = sa.table("generated_problems", sa.column("problem_id"), sa.column("problem", sa.JSON()))
_NOT_ITS_OWN = {
    "mock-offer": ("question", "hinted", "follow_up"),
    "whiteboard": ("defence",),
    "reasoning": ("unexplained", "hints", "pressed"),
}
_PROBES = {
    "What does it cost in time and space?": "cost",
    "Which input is most likely to break it?": "breaking-input",
    "Which line are you least sure of?": "doubts",
    "Why do your words and your code differ?": "gap",
}
_FIRST_INTRO = (
    "**Adinath:** {total} question{s} in {minutes} minutes, then a coding round if you want one. No hints, and no "
    "feedback until the scorecard. A skipped question scores nothing. The clock is running."
)


def upgrade() -> None:
    """Rewrite stored JSON. The way back is the backup that is taken first."""
    db = op.get_bind()
    rounds = [row for row in db.execute(_ROUNDS.select()) if isinstance(row.state, dict) and "kind" in row.state]
    problems: dict[str, Json] = {}
    if any("problem_id" in state for _, state in rounds):
        problems = {each.id: each.model_dump(include={"title", "follow_ups"}) for each in load_problems()[1].values()}
        problems |= dict(db.execute(_GENERATED.select()).all())
    for learner_id, state in rounds:
        upgraded = _round(state, problems.get(state.get("problem_id", ""), {}))
        db.execute(_ROUNDS.update().where(_ROUNDS.c.learner_id == learner_id).values(state=upgraded))
    for job_id, kind, payload in db.execute(_JOBS.select()).all():
        if kind in ("mock-time", "mock-scorecard"):
            job = payload["job"]
            job["round_id"] = job.pop("sitting")
        elif kind in ("grade-mock", "grade-study", "judge-study"):
            job = payload["job"]
            job["in_place"] = not job.pop("by_dm", True)
            payload["job"] = {name: job[name] for name in job.keys() - {"round_id", "in_time", "seen"}}
        else:
            continue
        renamed = "grade" if kind.startswith("grade-") else kind
        db.execute(_JOBS.update().where(_JOBS.c.id == job_id).values(kind=renamed, payload=payload))


def _round(state: Json, problem: Json) -> Json:
    state["version"] = 2
    if mock := state.pop("mock", None):
        asked, total = len(mock.get("attempts", ())), len(state["plan"]["queue"])
        rules = {"hints": False, "holds_feedback": True, "occasion": "a mock", "heading": "Mock interview"}
        rules |= {"started_at": state.get("started_at", mock["started_at"]), "deadline": mock.pop("deadline")}
        if "problem_id" in state:
            rules["intro"], mock["problem"] = "No hints, and no results until the scorecard.", problem.get("title", "")
        elif mock.get("ended_at"):
            state["kind"] = "mock-offer"
        else:
            rules["heading"] = f"Mock interview · Question {asked + 1} of {total}"
            rules["intro"] = "" if asked else _FIRST_INTRO.format(total=total, s="s" * (total > 1), minutes=2 * total)
        state |= {"rules": rules, "host_state": mock}
    if "problem_id" in state:
        state["probe"] = _probe(state["stage"], state["prompt"], problem)
        for exchange in state["exchanges"]:
            exchange["probe"] = _probe(exchange["stage"], exchange["asked"], problem)
    return {name: value for name, value in state.items() if name not in _NOT_ITS_OWN.get(state["kind"], ())}


def _probe(stage: str, prompt: str, problem: Json) -> Json | None:
    prepared = zip((each["question"] for each in problem.get("follow_ups", ())), ("solution", "what-if"), strict=False)
    about = next((about for words, about in (*prepared, *_PROBES.items()) if words in prompt), "correctness")
    question = prompt.removeprefix("Received. ").removeprefix("Last turn. ")
    return {"about": about, "question": question} if stage == "questions" else None
