"""Has what was said judged, and then probes it or closes the round."""

from collections.abc import Callable
from functools import partial

from core.chat.actions import Verb
from core.chat.cards import Button, Card, Tone
from core.domain.attempts import Attempt
from core.domain.grades import Judge, Mark
from core.grading.stories.grade import ELEMENTS, Finding, StoryGrade
from core.grading.stories.judging import judge_story
from core.rounds import ledger, sessions, state
from core.rounds.behavioural import debrief, probes
from core.rounds.behavioural.state import BehaviouralRound
from core.rounds.budget import spend_llm_call
from core.rounds.cards import time_left
from core.rounds.feedback import answered
from core.rounds.hosting import Result, deliver, host_of
from core.rounds.interviewers import PERSONAS
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.behavioural import BehaviouralQuestion


async def judged(services: Services, question: BehaviouralQuestion, text: str, refused: str = "") -> StoryGrade:
    """The best judgement that there is. `refused` says why the LLM is not to be asked."""
    return await judge_story(
        question, text, worker=services.worker, local=services.panel.local, llm=services.llm, skip_llm_because=refused
    )


def carry_on(turn: Turn, round_: BehaviouralRound) -> None:
    """Have any new words judged; with none, ask the next probe, or close."""
    if round_.judged < len(round_.said):
        round_.phase = Phase.GRADING
        state.store(turn, round_)
        refused = spend_llm_call(turn).refused_because
        if not turn.services.panel.local.ready and (refused or not turn.services.llm):
            turn.announce_wait("Saved. My models are still loading, so my reply will follow in a moment.")
        turn.later(JudgeTelling(round_key=round_.key, question=round_.question, said=round_.said, refused=refused))
        return
    ends = round_.finishing or round_.rules.is_late(turn.now)
    if not ends and round_.standing and (probe := probes.next_probe(round_, round_.standing)):
        round_.phase, round_.probe, round_.probed = Phase.ASKING, probe.text, (*round_.probed, probe.about)
        state.store(turn, round_)
        turn.post(probe_card(turn, round_))
    else:
        close(turn, round_)


def probe_buttons(round_: BehaviouralRound) -> tuple[Button, ...]:
    """The buttons of a round in which something has been said."""
    answer = Button("Answer", round_.action(Verb.ANSWER), Tone.PRIMARY)
    return answer, Button("Finish", round_.action(Verb.FINISH)), Button("Stop", round_.action(Verb.STOP))


def probe_card(turn: Turn, round_: BehaviouralRound) -> Card:
    """The open probe. It carries no verdict, so it may be shown while feedback is held."""
    body, rules = round_.probe, round_.rules
    if round_.interviewer:
        thanks = "Thank you. " if round_.mentored and len(round_.probed) == 1 else ""
        body = PERSONAS[round_.interviewer].says(thanks + body)
    footer = f"{time_left(rules, turn.now)} left" if rules.deadline else ""
    return Card(body, footer=footer, rows=(probe_buttons(round_),), tone=Tone.PRIMARY, question_id=round_.question.id)


def close(turn: Turn, round_: BehaviouralRound) -> None:
    """Record the round once, and post its debrief or give that to its host. Words not yet judged are graded after."""
    attempt = ledger.record_attempt(
        turn,
        round_.question,
        round_.whole,
        source=round_.plan.source,
        session_id=sessions.touch(turn),
        hinted=round_.hinted,
        kind=round_.kind,
    )
    host, waits = host_of(turn, round_.plan), round_.judged < len(round_.said)
    story, first, replies = round_.standing or _unanswered(round_), round_.first, "\n".join(round_.said[1:])
    round_.phase, round_.attempt_id = Phase.GRADING if waits and not host else Phase.FEEDBACK, attempt.id
    round_.said, round_.judged, round_.probe, round_.first, round_.standing = (), 0, "", None, None
    state.store(turn, round_)
    if waits:
        have_graded(turn, attempt, round_.question, in_place=False)
        result = Result(attempt.id, "Not judged in time", review="Your answer was saved, but not judged in time.")
    else:
        review = _record(turn, attempt, round_.question, story, first, replies, shows=not host)
        evidence, gaps = debrief.evidence(story, first), debrief.gaps(round_.question, story, first)
        save = (debrief.save_button(attempt.id),) if attempt.answer else ()
        result = Result(attempt.id, debrief.summary(story), debrief.out_of_ten(story), review, evidence, gaps, save)
    if host:
        host.step_ended(turn, round_, result)


def _unanswered(round_: BehaviouralRound) -> StoryGrade:
    nothing = tuple(Finding(element=element, mark=Mark.MISSING) for element in ELEMENTS[round_.question.form])
    return StoryGrade(findings=nothing, score=0, grader=Judge.LEARNER)


def have_graded(turn: Turn, attempt: Attempt, question: BehaviouralQuestion, *, in_place: bool) -> None:
    """Leave a job to grade a whole answer that is in the ledger, with no probes."""
    refused = spend_llm_call(turn).refused_because
    turn.later(
        GradeStory(attempt_id=attempt.id, question=question, answer=attempt.answer, refused=refused, in_place=in_place)
    )


def _record(
    turn: Turn,
    attempt: Attempt,
    question: BehaviouralQuestion,
    story: StoryGrade,
    first: StoryGrade | None = None,
    replies: str = "",
    *,
    shows: bool = True,
    in_place: bool = False,
) -> str:
    rating, grade = debrief.rating_after_probes(story, first), story.to_grade()
    scheduled = ledger.record_grade(turn, attempt, grade)
    if rating:
        scheduled = ledger.rerate(turn, attempt, rating, by_learner=False)
    review = debrief.review(question, story, first, attempt.answer)
    if shows:
        told = grade.model_copy(update={"addition": replies})
        card = debrief.card(review, story, attempt, told, scheduled, turn.today, answered(turn, attempt))
        deliver(turn, attempt, grade, card, in_place=in_place)
    return review


class JudgeTelling(Job):
    """Judges all that has been said so far in a round."""

    kind = "story-telling"
    round_key: str
    question: BehaviouralQuestion
    said: tuple[str, ...]
    refused: str = ""

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return partial(self._finish, await judged(services, self.question, "\n".join(self.said), self.refused))

    def _finish(self, story: StoryGrade, turn: Turn) -> None:
        stored = state.load(turn)
        if not stored or stored.key != self.round_key or stored.attempt_id:
            return  # It was closed meanwhile, and its words were graded as they stood.
        round_ = BehaviouralRound.model_validate(stored.model_dump())
        # What an answer had is not lost by saying more, nor because a judge has since failed.
        earlier = round_.standing
        round_.standing = earlier if earlier and (earlier.score or 0) > (story.score or 0) else story
        round_.first = round_.first if round_.probed else round_.standing
        round_.judged = len(self.said)
        carry_on(turn, round_)


class GradeStory(Job):
    """Grades an attempt and gives its debrief."""

    kind = "story-grade"
    attempt_id: int
    question: BehaviouralQuestion
    answer: str
    refused: str = ""
    in_place: bool = False

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return partial(self._finish, await judged(services, self.question, self.answer, self.refused))

    def _finish(self, story: StoryGrade, turn: Turn) -> None:
        if found := turn.store.ledger.attempt(turn.learner.id, self.attempt_id):
            _record(turn, found[0], self.question, story, in_place=self.in_place)
