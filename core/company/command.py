"""/practice with a company or a round."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.commands import Option
from core.company import closest, writing
from core.company.order import NAME_LIMIT, Order, position, read_name
from core.feature import CommandHandler, Feature
from core.rounds import kinds
from core.rounds.practice import check_length, read_options, topics_listed
from core.turn import Turn

feature = Feature()


@feature.guard(
    "practice",
    # `read_name` removes a mention, and the reply says what name it is left with.
    Option("company", "A coding problem in the style of this company's interviews", people=True),
    Option("round", "Which of the company's rounds, such as phone screen or onsite"),
)
def practise_for_company(turn: Turn, options: Mapping[str, str], practise: CommandHandler) -> None:
    """Have a problem written for the company and the round. With neither, this is plain practice."""
    company, round_ = read_name(options.get("company", ""), "company"), read_name(options.get("round", ""), "round")
    if not company and not round_:
        practise(turn, options)
        return
    plan, text = read_options(turn, options)
    no_problem = plan.kind and not kinds.named(plan.kind).sets_problems
    if no_problem or turn.catalogue.get(text.lower()):
        why = "A company or a round shapes only coding problems" if no_problem else "You named a question"
        turn.reply(f"{why}, so this is ordinary practice.")
        practise(turn, options)
        return
    check_length(text)
    plan = replace(plan, kind=plan.kind or next(kind.name for kind in kinds.KINDS if kind.sets_problems))
    topics = topics_listed(turn, text, plan) if text else []
    in_sql = bool(topics) and all(topic.track in ("sql", "sql-coding") for topic in topics)
    patterns = [topic for topic in topics if topic.track == ("sql-coding" if in_sql else "coding")]
    if in_sql and not patterns:
        patterns = turn.catalogue.topics_of("sql-coding")
    order = Order(
        company=company or _next_company(turn),
        round=round_,
        plan=replace(plan, topics=tuple(topic.id for topic in patterns)),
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
