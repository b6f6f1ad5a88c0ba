"""/practice with a company or a round."""

from collections.abc import Mapping

from core.company import closest, writing
from core.company.order import NAME_LIMIT, Order, position, read_name
from core.domain.interviews import Kind
from core.rounds.practice import check_length, practise, read_options, topics_listed
from core.turn import Turn


def practise_for_company(turn: Turn, options: Mapping[str, str]) -> None:
    """Have a problem written for the company and the round. With neither, this is plain practice."""
    company, round_ = read_name(options.get("company", ""), "company"), read_name(options.get("round", ""), "round")
    if not company and not round_:
        practise(turn, options)
        return
    plan, text = read_options(turn, options)
    if plan.kind is Kind.CONCEPT or turn.catalogue.get(text.lower()):
        why = (
            "A company or a round shapes only coding problems" if plan.kind is Kind.CONCEPT else "You named a question"
        )
        turn.reply(f"{why}, so this is ordinary practice.")
        practise(turn, options)
        return
    check_length(text)
    plan = plan.model_copy(update={"kind": plan.kind or Kind.WHITEBOARD})
    topics = topics_listed(turn, text, plan) if text else []
    in_sql = bool(topics) and all(topic.track in ("sql", "sql-coding") for topic in topics)
    patterns = [topic for topic in topics if topic.track == ("sql-coding" if in_sql else "coding")]
    if in_sql and not patterns:
        patterns = turn.catalogue.topics_of("sql-coding")
    order = Order(
        company=company or _next_company(turn),
        round=round_,
        plan=plan.model_copy(update={"topics": tuple(topic.id for topic in patterns)}),
        wish="" if patterns else text,
        position=position(turn),
    )
    if in_sql:
        closest.serve(turn, order, "I only write Python problems")
    else:
        writing.start(turn, order)


def _next_company(turn: Turn) -> str:
    """A round alone is taken to be one of the learner's next interview."""
    interview = turn.store.interviews.next(turn.learner.id, turn.today)
    return interview.company[:NAME_LIMIT] if interview else ""
