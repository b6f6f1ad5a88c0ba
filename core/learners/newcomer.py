"""Two taps that set a newcomer's tracks: their role, and their language."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Card, rows_of
from core.chat.markup import literal
from core.chat.wording import listed
from core.domain.roles import LANGUAGES, ROLES
from core.feature import Feature
from core.languages.registry import offered
from core.reviews.goal import goal_of
from core.rounds import state
from core.rounds.pickers import role_button
from core.rounds.practice import practise_button
from core.turn import Turn

_ANOTHER = "Another"

feature = Feature()


@feature.button(Verb.ROLE)
def choose(turn: Turn, action: Action) -> None:
    """Ask for the language unless it is known, and then store both and ask the first question."""
    key, filters = action.arg(0), action.args[2:]
    if key not in ROLES:
        raise state.stale(turn)
    if not (language := action.arg(1) or turn.learner.preferences.studies):
        buttons = [role_button(key, name, name, *filters) for name in _likeliest_first(ROLES[key].tracks)]
        body = f"I'll ask about it, and set problems in it if I can: {literal(listed(LANGUAGES, 'or'))}."
        turn.reply(Card(body, "Which language will you interview in?", rows=rows_of(buttons)))
        return
    turn.learner.prefer(role=key, tracks=(), studies=language if language in LANGUAGES else "")
    if runnable := next((each for each in offered("language").values() if each.label == language), None):
        turn.learner.prefer(language=runnable.name)
    weights = goal_of(turn.store, turn.catalogue, turn.learner, turn.today).weights
    tracks = listed(turn.catalogue.tracks[track].title for track in weights)
    turn.reply(
        f"Your tracks, the weightiest first: {literal(tracks)}. Coding problems come in "
        f"{offered('language')[turn.learner.preferences.language].label}. {turn.command('settings')} changes any of it."
    )
    practise_button(turn, Action(Verb.PRACTISE, ("", *filters)))


def _likeliest_first(tracks: Mapping[str, int]) -> list[str]:
    return [*sorted(LANGUAGES, key=lambda name: LANGUAGES[name] not in tracks), _ANOTHER]
