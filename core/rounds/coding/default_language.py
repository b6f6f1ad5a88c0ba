"""Offers the language that a learner's code was in as their default."""

from core.chat.actions import Action, Verb
from core.chat.cards import Button
from core.languages.language import AnyLanguage
from core.languages.registry import preferred
from core.turn import Turn
from corpus.problems.model import AnyProblem


def make_default(turn: Turn, problem: AnyProblem, language: AnyLanguage) -> list[Button]:
    """The button, unless the language is their default already."""
    if not language.fixed_once_judged or language is preferred(problem, turn.learner.preferences):
        return []
    return [Button(f"Make {language.label} my default", Action(Verb.SET_LANGUAGE, (language.name,)))]
