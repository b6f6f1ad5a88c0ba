"""How well texts fit the behavioural questions. No vector of a learner's words is ever kept."""

from collections.abc import Sequence

from core.grading.local.text import terms
from core.selection.search import SearchUnavailableError
from core.turn import Services
from corpus.behavioural import TRACK, BehaviouralQuestion
from corpus.catalogue import Catalogue


def questions_of(catalogue: Catalogue) -> list[BehaviouralQuestion]:
    """Every behavioural question."""
    every = (each for topic in catalogue.topics_of(TRACK) for each in catalogue.pool(topic, wanted=bool))
    return [each for each in every if isinstance(each, BehaviouralQuestion)]


async def fits(
    services: Services, texts: Sequence[str], questions: Sequence[BehaviouralQuestion]
) -> list[dict[str, float]]:
    """For each text, its fit with each question's id, up to 1: by meaning, or with no model by shared words."""
    examples = [" ".join((question.question, *question.about)) for question in questions]
    try:
        rows = await services.search.likeness(texts, examples)
    except SearchUnavailableError:
        stems = [set(terms(example)) for example in examples]
        rows = [[len(said & each) / len(each) for each in stems] for said in (set(terms(text)) for text in texts)]
    return [dict(zip((question.id for question in questions), row, strict=True)) for row in rows]
