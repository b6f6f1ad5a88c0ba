"""What the assistant can do, as validated arguments. None names a learner, a passphrase or a stored contact."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo

from core.assistant.masking import PLACEHOLDER, mask
from core.rounds.kinds import KINDS
from corpus.questions import Record


class Tool(StrEnum):
    """The tools that the reasoning node chooses from."""

    SAVE = "save_interview"
    LOOK_UP = "look_up"
    LIST = "list_interviews"
    REMOVE = "remove_interview"
    READ_INTERVIEWS = "read_interviews"
    PRACTISE = "practise"
    EXPLAIN = "explain_grade"
    REVIEW = "review"
    PROGRESS = "progress"
    MOCK = "mock"
    STORIES = "stories"
    PLAN = "plan"
    HELP = "help"
    END = "end_conversation"
    REPLY = "reply"


def _no_contact(text: str) -> str:
    if PLACEHOLDER.search(text):
        raise ValueError("a placeholder does not belong here")
    return " ".join(text.split())


def _from_message(text: str, info: ValidationInfo) -> str:
    """So that no number, name or date is the model's own. The context is the masked message."""
    if text.casefold() not in str(info.context).casefold():
        raise ValueError("must be copied from the latest message")
    return text


def _a_name(text: str) -> str:
    if any("name" not in placeholder for placeholder in (*PLACEHOLDER.findall(text), *mask(text)[1])):
        raise ValueError("must be a name")
    return text


_Words = Annotated[str, Field(max_length=100), AfterValidator(_no_contact)]
_Copied = Annotated[str, AfterValidator(_from_message)]
_Phone = Annotated[str, Field(pattern=r"^(\[phone\d+\])?$"), AfterValidator(_from_message)]


class Save(Record):
    """Propose an interview, or correct the proposal. Only the learner's confirmation saves it."""

    company: _Words = ""
    role: _Words = ""
    date: _Copied = ""
    tracks: _Words = ""
    minutes: _Words = ""
    level: _Words = ""
    contact: Annotated[_Copied, Field(max_length=100), AfterValidator(_a_name)] = ""
    phone: _Phone = ""


class LookUp(Record):
    """/interviews show, which asks for the passphrase itself."""

    company: _Words = ""
    phone: _Phone = ""


class Remove(Record):
    """/interviews remove, which asks for confirmation itself."""

    company: _Words = ""


class Practise(Record):
    """/practice."""

    topic: _Words = ""
    kind: Annotated[str, Field(json_schema_extra={"enum": ["", *(kind.name for kind in KINDS)]})] = ""
    difficulty: Literal["", "easy", "medium", "hard"] = ""
    company: _Words = ""


class Review(Record):
    """/review."""

    topic: _Words = ""


class Reply(Record):
    """A model's own words."""

    reply: str = Field(min_length=1)


class Explain(Record):
    """The evidence for the last grade, under a model's words if there are any."""

    reply: str = ""


class Plain(Record):
    """What takes no arguments. The last four are no tools: only the stored slot leads to them."""

    name: Literal[
        "interviews list", "progress", "stories", "plan", "mock", "help", "end", "confirm", "cancel", "amend", "ended"
    ]


Effect = Save | LookUp | Remove | Practise | Review | Reply | Explain | Plain
"""What the graph settles on. It is carried out afterwards, in the one transaction that ends the job."""

_WITH_ARGUMENTS: dict[Tool, type[Effect]] = {
    Tool.SAVE: Save,
    Tool.LOOK_UP: LookUp,
    Tool.REMOVE: Remove,
    Tool.PRACTISE: Practise,
    Tool.REVIEW: Review,
    Tool.REPLY: Reply,
}
_WITHOUT: dict[Tool, Effect] = {
    Tool.LIST: Plain(name="interviews list"),
    Tool.PROGRESS: Plain(name="progress"),
    Tool.STORIES: Plain(name="stories"),
    Tool.PLAN: Plain(name="plan"),
    Tool.MOCK: Plain(name="mock"),
    Tool.HELP: Plain(name="help"),
    Tool.END: Plain(name="end"),
    Tool.EXPLAIN: Explain(),
}


class Call(Record):
    """A tool, with arguments that are not yet checked."""

    tool: Tool
    arguments: dict[str, str] = Field(default_factory=dict)

    def validated(self, message: str) -> Effect:
        """The effect, from the arguments that the tool takes. Raises `ValidationError`."""
        if self.tool in _WITHOUT:
            return _WITHOUT[self.tool]
        model = _WITH_ARGUMENTS[self.tool]
        given = {name: self.arguments.get(name, "").strip() for name in model.model_fields}
        return model.model_validate(given, context=message)
