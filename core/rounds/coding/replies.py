"""Everything that a learner sends to a coding round, typed or in a form, and where it goes."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Card, Field, FieldKind, Form
from core.domain.errors import RefusalError
from core.domain.runs import CODE_LIMIT
from core.grading.panel import ANSWER_LIMIT, check_length
from core.languages.extract import comments, sort, sort_field, sort_file, split_code
from core.languages.registry import detected, named, native
from core.rounds import state
from core.rounds.answering import ANSWER_FIELDS, answer_text, hand_back
from core.rounds.coding import adinath, extract, judging, reasoning, veda
from core.rounds.coding.closing import close_whiteboard
from core.rounds.coding.context import Context
from core.rounds.coding.explanation import joined
from core.rounds.mock.sitting import turn_away_if_late
from core.rounds.state import CodingRound, Phase, Stage
from core.turn import Turn
from corpus.problems.model import AnyProblem, PythonProblem

_SUBMIT_WORDS = frozenset({"submit", "submit final", "submit it", "done"})
_RUN_WORDS = frozenset({"run", "run samples", "run it"})
_EXPLAIN = "explain how it works and what it costs, in a sentence or two"
_HELD = "Nothing is submitted. Send new code when you're ready, or say “submit” for the code I have."
CODE_FILE = Field("file", "Or attach it as a file", FieldKind.FILE)


def code_field(value: str = "", label: str = "Your code") -> Field:
    """The form field for code."""
    return Field("code", label, FieldKind.PARAGRAPH, value=value, limit=CODE_LIMIT)


def code_and_words(
    turn: Turn, problem: AnyProblem, typed: str, *, prefilled: str = "", prefer_words: bool = False
) -> tuple[str, str]:
    """What a field and the files hold, within the limits. A file's code wins over what the form merely opened with.

    A file with no whole solution in it is words, unless it is all that came when code was wanted.
    """
    texts = [(upload.name, text) for upload in turn.uploads if (text := upload.text()).strip()]
    parts = [sort_file(problem, name, text) for name, text in texts]
    if typed.strip() and not (typed == prefilled and any(code for code, _ in parts)):
        parts.insert(0, sort_field(problem, typed))
    if not (prefer_words or any(code for code, _ in parts)):
        parts = [split_code(text) for _, text in texts]
    code, words = ("\n\n".join(filter(None, (part[side] for part in parts))) for side in (0, 1))
    if len(code) > CODE_LIMIT:
        raise RefusalError(f"That code has {len(code):,} characters, and the limit is {CODE_LIMIT:,}.")
    check_length(words)
    return code, words


def build_form(turn: Turn, action: Action) -> Form:
    """The form for what the interviewer is waiting for now, whichever of this problem's buttons was pressed."""
    context = Context.at(turn, action)
    round_ = context.round
    if not context.takes_code or (action.verb is Verb.CODE_ANSWER and round_.stage is not Stage.CODE):
        return Form("Your answer", round_.action(Verb.CODE_ANSWER, round_.turns), ANSWER_FIELDS, round_.prompt)
    needed = round_.approach_only or not context.is_explained(round_.code)
    label = "How it works, and its complexity" if needed else "Anything to add to what you have said"
    # A file or the code's comments may hold the explanation.
    explanation = Field("explanation", label, FieldKind.PARAGRAPH, required=round_.approach_only, limit=ANSWER_LIMIT)
    if round_.approach_only:
        return Form(
            "Your approach", round_.action(Verb.CODE_SUBMIT, round_.turns), (explanation,), context.problem.question
        )
    fields = (code_field(_prefill(context)), CODE_FILE, *([explanation] if context.whiteboard else []))
    verb, title = (Verb.CODE_RUN, "Run the samples") if action.verb is Verb.CODE_RUN else (Verb.CODE_SUBMIT, "Submit")
    return Form(title, round_.action(verb, round_.turns), fields, context.problem.question)


def submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the form, or hand its text back if the round moved on while the learner was typing."""
    round_ = state.load(turn)
    current = isinstance(round_, CodingRound) and round_.owns(action) and action.arg(2) == str(round_.turns)
    written = "\n\n".join(filter(None, fields.values()))
    if not (isinstance(round_, CodingRound) and current and round_.phase is Phase.ASKING):
        hand_back(turn, written)
        return
    if turn_away_if_late(turn, round_, written):
        return
    context = Context(turn, round_)
    if action.verb is Verb.CODE_ANSWER:
        take(turn, round_, fields.get("answer", ""))
        return
    code, words = code_and_words(turn, context.problem, fields.get("code", ""), prefilled=_prefill(context))
    explanation = joined(words, fields.get("explanation", "").strip())
    untouched = isinstance(context.problem, PythonProblem) and code.strip() == context.problem.starter
    if (untouched or not code) and (context.executes or not context.whiteboard):
        raise RefusalError("There is no code in that yet.")
    _check_language(context, code)
    context.keep(code or round_.code)
    if objection := _objection(context, code):
        raise RefusalError(f"{objection} The form has kept what you wrote.")
    if action.verb is Verb.CODE_RUN:
        context.remember(explanation)
        reasoning.run_samples(context, code)
    elif context.whiteboard and not (explanation or context.is_explained(code)):
        raise RefusalError("Add an explanation: at a whiteboard, the code and how it works are judged together.")
    else:
        _submit(context, code, explanation)


def take(turn: Turn, round_: CodingRound, text: str) -> None:
    """Take a typed message."""
    if turn_away_if_late(turn, round_, text):
        return
    context = Context(turn, round_)
    code, words = ("", answer_text(turn, text)) if round_.approach_only else _sorted(context, text)
    check_length(words)
    if not (code or words):
        raise RefusalError("That message was empty.")
    order = words.lower().rstrip(".!:")
    if code and (not context.takes_code or (context.asks_what_if and order not in _SUBMIT_WORDS)):
        _too_early_or_late(context, code, words)
    elif order in _SUBMIT_WORDS | _RUN_WORDS:
        _obey(context, code or round_.code, run=order in _RUN_WORDS)
    elif code:
        _take_code(context, code, words)
    else:
        _take_words(context, words)


def finish(turn: Turn, action: Action) -> None:
    """End the round as it stands, and go to the review. Code that was never submitted gets one reminder."""
    context = Context.at(turn, action)
    past_submitting = context.round.stage is Stage.QUESTIONS and not context.takes_code
    if context.round.reminded or not context.unsubmitted or past_submitting:
        end(context)
        return
    explains = context.whiteboard and context.takes_code and not context.is_explained(context.round.code)
    context.act(reminded=True, unexplained=explains)
    how = _EXPLAIN if explains else "say “submit”" if context.takes_code else "answer my question and then say “submit”"
    context.show(
        Card(f"Your latest code has not been submitted. To submit it, {how}. To end without it, Finish again.")
    )


def end(context: Context) -> None:
    """The same, for a round that is being left."""
    (close_whiteboard if context.whiteboard else reasoning.close_early)(context)


def _prefill(context: Context) -> str:
    problem = context.problem
    return context.round.code or (problem.starter if isinstance(problem, PythonProblem) and context.executes else "")


def _sorted(context: Context, text: str) -> tuple[str, str]:
    """The code and the words of a message. It includes its files."""
    turn, prefer_words = context.turn, context.round.stage is not Stage.CODE
    if len(text) > CODE_LIMIT + ANSWER_LIMIT:
        raise RefusalError(f"That has {len(text):,} characters, and the limit for code is {CODE_LIMIT:,}.")
    code, words = sort(context.problem, text, prefer_words=prefer_words)
    if context.judged and extract.is_quotation(code, context.judged[-1][0].code, prefer_words=prefer_words):
        code, words = "", text.strip()
    explaining = prefer_words or context.round.unexplained or not context.executes
    code, attached = code_and_words(turn, context.problem, code, prefer_words=explaining)
    return code, "\n\n".join(filter(None, (words, attached)))


def _check_language(context: Context, code: str) -> None:
    in_python = context.chosen_language == "python" and not context.round.approach_only
    if in_python and (language := detected(context.problem, code)) and not language.runs:
        setting = context.turn.command("settings", f"language:{language.name}")
        when = "from the next problem" if context.judged else "and send it again"
        raise RefusalError(
            f"That looks like {language.label}, and this round is in Python, so I haven't counted it. "
            f"To write {language.label}, which is not run, use {setting} {when}."
        )


def _objection(context: Context, code: str) -> str:
    """What the interviewer says to a ready-made equivalent in a problem that is set from scratch."""
    name = native(context.problem).banned_in(context.problem, code) if context.ruled_out else ""
    return (
        context.persona.says(f"{name} does the work for you. Build that yourself. This is not counted.") if name else ""
    )


def _obey(context: Context, code: str, *, run: bool) -> None:
    """Run or submit the code that is in hand, or say what has to come first."""
    if not context.takes_code:
        context.show(Card(context.persona.says(context.round.prompt)))
        return
    _check_language(context, code)
    if run and (context.whiteboard or not context.executes):
        context.keep(code, unexplained=context.round.unexplained)
        context.show(Card("Nothing is run before you submit in this round."))
    elif not code or (context.whiteboard and any(code == each.code for each, _ in context.judged)):
        context.show(Card("I have nothing new to submit. Type it here, or use the form."))
    elif run or context.whiteboard or _objection(context, code):
        _take_code(context, code, "")
    else:
        _submit(context, code, "")


def _take_code(context: Context, code: str, words: str) -> None:
    _check_language(context, code)
    context.keep(code or context.round.code)
    holds_back = extract.takes_back(words)
    if not holds_back:
        context.remember(words)
    if objection := _objection(context, code):
        if words:
            form = context.round.action(Verb.CODE_SUBMIT, context.round.turns)
            context.turn.store.drafts.put(context.turn.learner.id, form.encode(), {"explanation": words})
        context.show(Card(f"{objection} Submit opens with what you wrote."))
    elif context.whiteboard and holds_back:
        context.show(Card(_HELD))
    elif context.whiteboard and context.is_explained(code, words):
        _submit(context, code, words)
    elif context.whiteboard:
        context.keep(code, unexplained=True)
        context.show(
            Card("I've kept the code. Now explain how it works and what it costs: the two are judged together.")
        )
    elif context.executes:
        reasoning.run_samples(context, code)
    else:
        context.show(Card("I've kept the code, though I can't run it. Say “submit” to make it your final submission."))


def _take_words(context: Context, words: str) -> None:
    round_ = context.round
    if extract.is_clarifying(words) and round_.stage is not Stage.QUESTIONS and not context.judged:
        context.act()
        constraints = "\n".join(f"- {constraint}" for constraint in context.problem.constraints)
        onward = f"Now {_EXPLAIN}." if round_.unexplained else round_.prompt
        context.show(Card(context.persona.says(f"This is all that you may assume:\n{constraints}\n\n{onward}")))
    elif not (round_.unexplained or (context.whiteboard and not context.executes and round_.stage is Stage.CODE)):
        _hear(context, words)
    elif extract.explains(words):
        _take_code(context, round_.code if round_.unexplained else "", words)
    elif round_.unexplained and extract.takes_back(words):
        context.act(unexplained=False)
        context.show(Card(_HELD))
    else:
        context.act()
        context.remember(words)
        context.show(Card(f"Nothing is submitted yet. When you're ready, {_EXPLAIN}."))


def _hear(context: Context, text: str) -> None:
    if not context.whiteboard:
        reasoning.hear(context, text)
    else:
        (veda.hear if context.persona.mentors else adinath.hear)(context, text)


def _submit(context: Context, code: str, explanation: str) -> None:
    check_length(explanation)
    at_whiteboard = veda.ShowResult if context.persona.mentors else adinath.HoldResult
    judging.submit(context, code, explanation, at_whiteboard if context.whiteboard else reasoning.FreezeEvidence)


def _too_early_or_late(context: Context, code: str, words: str) -> None:
    """After the submission, code only illustrates an answer. Before its time, it is kept for the form."""
    if context.round.stage is Stage.QUESTIONS:
        answer = f"{words}\n\n{code}".strip()
        check_length(answer)
        _hear(context, answer)
        return
    context.keep(code)
    kept = "I've kept the code for later: say “submit” when I ask for it."
    if extract.explains(
        said := joined(comments(context.problem, code, named(context.problem, context.language)), words)
    ):
        context.turn.post(Card(kept))
        _hear(context, said)
    else:
        context.remember(words)
        context.show(Card(context.persona.says(f"Words first. {kept}\n\n{context.round.prompt}")))
