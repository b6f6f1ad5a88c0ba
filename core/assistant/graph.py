"""The graph: one invocation a message, with no checkpointer. It changes nothing, so it is safe to repeat.

Importing this takes seconds. Use `core.assistant.loading`.
"""

import re
from typing import Any

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from pydantic import ValidationError

from core.assistant import fields, intents, reasoning
from core.assistant.situation import Context, State
from core.assistant.tools import Call, Explain, Plain, Reply, Tool
from core.domain.grades import GraderUnavailableError
from core.domain.preparation import Slot

MOST_LLM_CALLS = 4
_AGREE = (
    r"(?:y|yes|yeah|yep|yup|ok|okay|sure|confirm(?:ed)?|(?:that['’]?s |that is )?(?:right|correct)|exactly|perfect"
    r"|save(?: it)?|do it|go ahead|(?:looks|sounds|all) (?:good|right)|👍)"
)
_YES = re.compile(rf"{_AGREE}(?:[ ,.!]+(?:{_AGREE}|please|thanks|thank you))*[.! ]*", re.IGNORECASE)
_NO = re.compile(r"(?:n|no|nope|(?:that['’]?s |that is )?(?:wrong|not right))\W*", re.IGNORECASE)
_CANCEL = re.compile(
    r"(?:no\W+)?(?:cancel|stop|skip|never ?mind|(?:forget|drop|cancel|skip) (?:it|that)|don['’]?t save(?: it)?"
    r"|no number|no thanks)\W*",
    re.IGNORECASE,
)
_FAREWELL = re.compile(r"(?:(?:ok|okay|thanks|thank you|cheers|bye|goodbye|see you|you too)\W*)+", re.IGNORECASE)
_QUESTION = re.compile(r"^(?:what|when|who|why|how|which|do|is|am)\b", re.IGNORECASE)
_ENTRIES = {Slot.IDLE: "reason", Slot.FIELD: "field", Slot.PASSPHRASE: END, Slot.ENDED: "reopen"}

Update = dict[str, Any]


async def _field(state: State, runtime: Runtime[Context]) -> Update:
    """Takes the answer to what was asked. A yes is read here alone, so no model can give one."""
    text, proposal = state.message, state.proposal
    if _CANCEL.fullmatch(text) or (proposal is None and _NO.fullmatch(text)):
        return {"effect": Plain(name="cancel")}
    if proposal is None or intents.by_pattern(text) or _QUESTION.match(text):
        return {}
    if _YES.fullmatch(text):
        return {"effect": Plain(name="confirm")}
    if _NO.fullmatch(text):
        return {"effect": Plain(name="amend")}
    found = fields.interview_in(text, runtime.context.services.catalogue)
    name = fields.corrected_name(text) if proposal["company"] else fields.bare_name(text)
    found["company"] = found["company"] or name
    # Patterns are surest on a short reply. A model, if there is one, reads a long one better.
    if any(found.values()) and (runtime.context.services.llm is None or len(text.split()) <= 4):
        return {"call": Call(tool=Tool.SAVE, arguments=found)}
    return {}


async def _reopen(state: State) -> Update:
    """After the end, a parting word starts nothing, and anything else starts afresh."""
    if _FAREWELL.fullmatch(state.message):
        return {"effect": Plain(name="ended")}
    return {"history": (), "proposal": None}


async def _reason(state: State, runtime: Runtime[Context]) -> Update:
    """Chooses a tool: by the LLM while it may be used, and otherwise by meaning."""
    services, fallback = runtime.context.services, ""
    if services.llm:
        fallback = (
            "the LLM took too many steps" if state.steps >= MOST_LLM_CALLS else await runtime.context.spend_call()
        )
    if services.llm and not fallback:
        situation = {
            "today": state.today,
            "tracks": list(services.catalogue.tracks),
            "earlier": state.history,
            "proposal": state.proposal,
            "message": state.message,
            "tool_results": state.results,
        }
        try:
            return {"call": await reasoning.choose(services.llm, situation), "steps": state.steps + 1}
        except GraderUnavailableError as error:
            fallback = str(error)
    call = await intents.recognise(state.message, services.search, services.catalogue)
    if (
        call is None
        and state.proposal
        and any((found := fields.interview_in(state.message, services.catalogue)).values())
    ):
        call = Call(tool=Tool.SAVE, arguments=found)
    return {"call": call, "fallback": fallback}


async def _tools(state: State, runtime: Runtime[Context]) -> Update:
    """Runs a tool that reads, or validates one that acts. The LLM gets the result, or what was invalid."""
    call = state.call
    if call is None:
        return {}
    has_read_grade = any(tool is Tool.EXPLAIN for tool, _ in state.results)
    if call.tool is Tool.READ_INTERVIEWS or (call.tool is Tool.EXPLAIN and _by_llm(state) and not has_read_grade):
        return {"results": [*state.results, (call.tool, await runtime.context.read(call.tool))]}
    try:
        effect = call.validated(state.message)
    except ValidationError as error:
        faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
        return {"results": [*state.results, (call.tool, f"Invalid arguments. {faults}")]}
    if has_read_grade and _by_llm(state) and isinstance(effect, Reply | Explain):
        effect = Explain(reply=call.arguments["reply"])
    return {"effect": effect}


def _by_llm(state: State) -> bool:
    return state.steps > 0 and not state.fallback


async def _enter(state: State) -> str:
    return _ENTRIES[state.slot]


async def _after_entry(state: State) -> str:
    return END if state.effect else "tools" if state.call else "reason"


async def _after_tools(state: State) -> str:
    return "reason" if state.effect is None and _by_llm(state) else END


_builder = StateGraph(State, context_schema=Context)
_builder.add_node("field", _field)
_builder.add_node("reopen", _reopen)
_builder.add_node("reason", _reason)
_builder.add_node("tools", _tools)
_builder.add_conditional_edges(START, _enter, list(_ENTRIES.values()))
_builder.add_conditional_edges("field", _after_entry, ["reason", "tools", END])
_builder.add_conditional_edges("reopen", _after_entry, ["reason", END])
_builder.add_edge("reason", "tools")
_builder.add_conditional_edges("tools", _after_tools, ["reason", END])
_GRAPH = _builder.compile(name="assistant")


async def run(state: State, context: Context) -> State:
    """The state once the graph has settled on an effect, or on none."""
    return State(**await _GRAPH.ainvoke(state, {"recursion_limit": 2 * MOST_LLM_CALLS + 6}, context=context))
