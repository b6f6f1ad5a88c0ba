"""The best judge that answers, and always a result. This side imports nothing heavy."""

from core.domain.grades import Judge, Mark
from core.grading.llm.client import LanguageModel
from core.grading.local import LocalGrader
from core.grading.panel import gives_up, noting
from core.grading.stories import by_llm
from core.grading.stories.grade import ELEMENTS, Finding, StoryGrade
from core.runner.worker import Worker
from corpus.behavioural import BehaviouralQuestion


async def judge_story(
    question: BehaviouralQuestion,
    answer: str,
    *,
    worker: Worker,
    local: LocalGrader,
    llm: LanguageModel | None = None,
    skip_llm_because: str = "",
) -> StoryGrade:
    """Try the LLM if there is one, then the local models, and then admit to having no grade.

    Replies to probes belong in `answer`, each on a new line after the story, without the probes themselves.
    """
    if not answer.strip() or gives_up(answer):
        nothing = tuple(Finding(element=element, mark=Mark.MISSING) for element in ELEMENTS[question.form])
        return StoryGrade(findings=nothing, score=0, grader=Judge.LOCAL)
    causes = [skip_llm_because] if skip_llm_because else []
    if llm and not skip_llm_because:
        with noting(causes):
            return await by_llm.judge(llm, question, answer)
    with noting(causes, "local"):
        await local.warm()
        grade = await worker.run(_judge, question, answer)
        return grade.model_copy(update={"fallback": ", and ".join(causes)})
    return StoryGrade(fallback=", and ".join(causes))


def _judge(question: BehaviouralQuestion, answer: str) -> StoryGrade:
    from core.grading.stories.by_meaning import judge

    return judge(question, answer)
