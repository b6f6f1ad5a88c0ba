"""Which role a job description is for: the one in its title, or else the one that its skills weigh most in."""

from collections import Counter
from collections.abc import Sequence
from math import hypot

from core.domain.roles import LANGUAGES, ROLES, role_in
from core.resume import skills

_TITLE_LINES, _TITLE_WORDS = 3, 10
_FEWEST_SKILLS = 3


def role_of(job: Sequence[str]) -> str:
    """The role's key, or nothing if the sentences say too little."""
    titles = (line for line in job[:_TITLE_LINES] if len(line.split()) <= _TITLE_WORDS)
    if titled := next(filter(None, map(role_in, titles)), ""):
        return titled
    named = {skill for sentence in job for skill in skills.named_in(sentence)}
    tracks = Counter(skill.concept.partition("/")[0] for skill in named)

    def fit(key: str) -> float:
        role = ROLES[key]
        weights = {track: role.weight(track) for track in (*role.tracks, *(set(LANGUAGES.values()) - {"web"}))}
        asked = {track: weight for track, weight in weights.items() if track in role.tracks or track in tracks}
        return sum(weight * tracks[track] for track, weight in asked.items()) / hypot(*asked.values())

    # Only a title can say that a job is for a new graduate.
    return max(ROLES.keys() - {"graduate"}, key=lambda key: (fit(key), key)) if len(named) >= _FEWEST_SKILLS else ""
