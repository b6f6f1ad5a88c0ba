"""The cards on which a newcomer says what they are preparing for."""

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, rows_of
from core.chat.wording import capitalised, listed
from core.domain.roles import ROLES
from core.rounds.state import Plan
from core.turn import Turn
from corpus.catalogue import Catalogue
from corpus.questions import Track

_LIKELIEST_FIRST = ("backend", "frontend", "fullstack", "graduate", "data", "ml", "devops")


def role_or_track(turn: Turn, plan: Plan) -> Card:
    """Each role, and then each track. Whichever is chosen, practice goes on within the plan's filters."""
    filters = (plan.difficulty or "", plan.kind or "", plan.interviewer or "")
    roles = [role_button(key, capitalised(ROLES[key].title), "", *filters) for key in _LIKELIEST_FIRST]
    tracks = [
        Button(track.title, Action(Verb.PRACTISE, (track.id, *filters)))
        for track in own_decks_first(turn.catalogue)
        if all(track.title != role.label for role in roles)
    ]
    body = (
        f"Pick your role: {listed((ROLES[key].title for key in _LIKELIEST_FIRST), 'or')}. It sets your tracks, and how "
        "much of each you get.\n\nOr pick one track, or ask for anything in your own words: "
        f"{turn.command('practice', 'hashmap internals')}."
    )
    return Card(body, "What are you preparing for?", rows=rows_of([*roles, *tracks]))


def role_button(key: str, label: str, language: str = "", *filters: str) -> Button:
    """Takes the role and the language, or with no language, asks for it."""
    return Button(label, Action(Verb.ROLE, (key, language, *filters)))


def own_decks_first(catalogue: Catalogue) -> list[Track]:
    """The tracks, so that where a card cannot hold them all, it is not someone's own that is left off."""
    return sorted(catalogue.tracks.values(), key=lambda track: not track.imported)
