"""Chooses a tool with no LLM: by a few unmistakable patterns, and otherwise by the nearest example in meaning."""

import re
from contextlib import suppress

from core.assistant import fields
from core.assistant.masking import in_words
from core.assistant.tools import Call, Tool
from core.selection.search import Search, SearchUnavailableError
from corpus.catalogue import Catalogue

_CLOSE_ENOUGH = 0.5
_PLEASE = r"^(?:(?:please|ok|okay|now|can you|could you|let['’]?s)\W+)*"
_SHOW = r"(?:(?:show|list|open|(?:can i|i want to) see|what(?:['’]?s| is| are))(?: me)? )?"
_START = r"(?:(?:can we |can i |i want to |i['’]?d like to )?(?:start|run|do|try|have)|(?:give|ask) me|i want)? ?"
_PATTERNS = {
    Tool.LOOK_UP: rf"{_PLEASE}look ?up\b(?! (?:table|time|is|in)s?\b)",
    Tool.MOCK: rf"{_PLEASE}(?:(?:start|run|do|give me) )?(?:a )?(?:full )?mock(?: interview| on-?site| loop)?\W*$"
    rf"|{_PLEASE}(?:start|run|do|sit) (?:an?|the) (?:full |whole )?(?:on-?site|loop)\W*$",
    Tool.STORIES: rf"{_PLEASE}{_SHOW}(?:my )?(?:saved |star |behaviou?ral )?stories\W*$"
    r"|^(?:what|which) stor(?:y|ies)\b",
    Tool.PLAN: rf"{_PLEASE}{_SHOW}(?:my|the|today['’]?s) (?:study )?plan(?: for today)?\W*$"
    r"|^what should i (?:do|study|practi[cs]e) today\W*$",
    Tool.PRACTISE: rf"{_PLEASE}(?:(?:quiz|test|drill|grill) me|practi[cs]e)\b(?!.*\b(?:mock|due)\b)"
    rf"|{_PLEASE}{_START}(?:an? |some |another )?(?:mock )?(?:{fields.DESIGN_ROUND}|{fields.BEHAVIOURAL_ROUND})"
    r"(?: (?:interview|round|questions?|please|pls|now|instead))*(?: (?:on|about) .+)?\W*$",
    Tool.SAVE: r"^i(?: have|['’]ve got| got) (?:an?|my) (?!mock|question)(?:\S+ ){0,3}interview\b(?! question)",
    Tool.LIST: r"^(?:what|which) interviews\b",
    Tool.EXPLAIN: r"^why (?:was|is) (?:that|it|this|my answer) (?:wrong|incorrect)\W*$",
    Tool.END: r"^(?:i['’]?m done|i am done|(?:good)?bye)(?:\W+(?:thanks|thank you))?\W*$",
}
_SWITCH = re.compile(rf"{_PLEASE}(?:can we )?(?:do|try|switch to|move to) ", re.IGNORECASE)
# Words that count for a tool. Short sentences' vectors are too alike to go by alone.
_CUES: dict[Tool | None, str] = {
    Tool.SAVE: r"^(?!(?:wh|how|any|do |show|list|tell)).*(?:interview(?:ing)?\b|on-?site|screen|round|\[phone)",
    Tool.LOOK_UP: r"contact|recruiter|number|phone|details|look|find|search|\bwho",
    Tool.LIST: r"interviews|\bwhen|coming up|upcoming|lined up|schedule|dates",
    Tool.REMOVE: r"(?:delete|remove|cancel|drop|forget|rid of).*interview|interview.*(?:cancel|called off)",
    Tool.PRACTISE: r"question|quiz|problem|practi[cs]e|study|\bask|\btest|some|work on|brush",
    Tool.EXPLAIN: r"\bwhy (?:not|only|did|was)|wrong|miss|mistake|incorrect|partly|partial|grade|feedback|my answer",
    Tool.REVIEW: r"review|revis|\bdue|cards",
    Tool.PROGRESS: r"progress|improv|stats|weak|streak|accuracy|\bam i\b",
    Tool.MOCK: r"mock|simulat|rehears|(?:practice|full) interview",
    Tool.STORIES: r"\bstories",
    Tool.PLAN: r"\bplan\b",
    Tool.HELP: r"\bhelp|commands|\bbot\b|how do i|can you do",
    Tool.END: r"\bdone|bye|finish|stop|enough|that['’]?s (?:it|all)|see you|(?:gotta|got to|have to) (?:go|run)",
    None: r"erase|not (?:done|finished)|nervous|hate|went|what(?: is|['’]s) (?:an?|the difference)",
}
_CUE_WEIGHT = 0.2
# Those under None are what must not start anything: small talk, stray answers, and what only a command does.
_EXAMPLES: dict[Tool | None, str] = {
    Tool.SAVE: """I have an interview at Acme on Friday | I'm interviewing with Acme next week | add an interview
        | save my Acme interview on 14 March | Acme invited me to an onsite tomorrow
        | phone screen with Acme on Monday | my Acme interview has moved to Tuesday
        | the Acme recruiter's number is that number | remember that I have a final round at Acme
        | Acme booked me in for a technical interview | I got an interview for a backend engineer role
        | Acme wants to meet me on Monday | track a new interview | I've been offered an interview""",
    Tool.LOOK_UP: """look up Acme | who is my contact at Acme? | what's the recruiter's phone number for Acme?
        | whose number is that number? | who called me from that number? | show me the details for Acme
        | find the Acme recruiter | how do I reach the recruiter? | pull up Acme | what do you have on Acme?""",
    Tool.LIST: """what interviews do I have? | list my interviews | show my upcoming interviews
        | when is my next interview? | when is my Acme interview? | which companies am I interviewing with?
        | what's on my schedule? | what have I got coming up? | do I have any interviews this week?
        | how many days until my interview?""",
    Tool.REMOVE: """delete my interview | cancel the Acme interview | remove Acme from my list
        | the Acme interview was called off""",
    Tool.PRACTISE: """quiz me on this topic | ask me a question | give me some questions about this topic
        | I want to practise this topic | test my knowledge of this topic | let's study this topic
        | another question | see how well I know this topic | give me a coding problem
        | I need to brush up on this topic | can we work on this topic? | let's do some this topic
        | help me prepare for this topic""",
    Tool.EXPLAIN: """why was that wrong? | what did I miss? | explain my last grade | what was wrong with my answer?
        | why did I only get partial credit? | I don't understand the feedback | what should I have said? | why?
        | why did you mark me down? | explain that | what was my error? | but I thought my answer was right
        | where did I go wrong? | how could my answer be better?""",
    Tool.REVIEW: """let's review | what's due today? | start my reviews | go over my due cards
        | revise the questions I got wrong before | do I have anything to review? | repeat my old questions""",
    Tool.PROGRESS: """how am I doing? | show my progress | what are my stats? | what are my weak topics?
        | what's my streak? | am I getting better? | what should I focus on? | am I ready for my interview?
        | what's my accuracy and score?""",
    Tool.MOCK: """start a mock interview | simulate a real interview | interview me | run a timed practice screen
        | pretend you are the interviewer | I want a full rehearsal""",
    Tool.STORIES: "show my stories | which stories have I saved? | open my story bank",
    Tool.PLAN: "show my study plan | make me a study plan | what is left in my plan?",
    Tool.HELP: """what can you do? | how does this work? | I need help | show me the commands | who are you?
        | what can I ask you? | how do I use this bot? | I'm lost, where do I start? | how do I get started?
        | how do I change my settings or reminders?""",
    Tool.END: """I'm done, thanks | that's all for today | goodbye | let's stop here | see you tomorrow
        | I have to go now | end the conversation | that's enough for now | I'm off | that will do | logging off now
        | wrap it up | good night | I'm finished | let's call it a day | nothing else, thank you""",
    None: """hello | hi there, how are you? | good morning | thanks | ok | yes | no | cool | tell me a joke | sorry
        | what's the weather like? | I'm nervous about my interview | my interview went badly | I'm not done yet
        | erase my data | what should I wear to an interview? | what is a hash map? | explain how an index works
        | a stack is last in, first out | I don't know | it looks up the key in a table
        | the thread stops when the task is done | how do I negotiate salary?""",
}
_LABELLED = [(tool, " ".join(text.split())) for tool, texts in _EXAMPLES.items() for text in texts.split("|")]


def by_pattern(text: str) -> Tool | None:
    """The tool that the wording leaves in no doubt. This needs no model at all."""
    return next((tool for tool, pattern in _PATTERNS.items() if re.search(pattern, text, re.IGNORECASE)), None)


async def recognise(text: str, search: Search, catalogue: Catalogue) -> Call | None:
    """The call that the masked text asks for, if any."""
    arguments = {
        Tool.SAVE: fields.interview_in(text, catalogue),
        Tool.REMOVE: fields.interview_in(text, catalogue),
        Tool.LOOK_UP: fields.look_up_in(text),
        Tool.PRACTISE: fields.practice_in(text),
        Tool.REVIEW: fields.practice_in(text),
    }
    tool = by_pattern(text) or (Tool.SAVE if _gives_a_plan(text, arguments[Tool.SAVE]) else None)
    if tool is None and _SWITCH.match(text) and catalogue.topics_named(arguments[Tool.PRACTISE]["topic"]):
        tool = Tool.PRACTISE
    if tool is None:
        with suppress(SearchUnavailableError):
            tool = await _by_meaning(text, arguments, search)
    if tool is Tool.REVIEW and not catalogue.topics_named(arguments[tool]["topic"]):
        return Call(tool=tool)
    return Call(tool=tool, arguments=arguments.get(tool, {})) if tool else None


def _gives_a_plan(text: str, found: dict[str, str]) -> bool:
    """Whether it gives a time a day, or an interview in such detail that its subjects would mislead the vectors."""
    if re.search(_CUES[Tool.REMOVE], text, re.IGNORECASE):
        return False
    if found["minutes"]:
        return bool(found["company"] or not re.match(r"(?:is|are|wh\w+|how|should)\b", text, re.IGNORECASE))
    detailed = found["company"] and found["date"] and (found["role"] or found["tracks"])
    is_other = any(re.search(_CUES[tool], text, re.IGNORECASE) for tool in (Tool.MOCK, None))
    return bool(detailed and not is_other and re.search(_CUES[Tool.SAVE], text, re.IGNORECASE))


async def _by_meaning(text: str, arguments: dict[Tool, dict[str, str]], search: Search) -> Tool | None:
    """A company's or a topic's name outweighs the rest of a sentence, so for its own tool it is swapped out."""
    names = {
        Tool.SAVE: (arguments[Tool.SAVE]["company"], "Acme"),
        Tool.LOOK_UP: (arguments[Tool.LOOK_UP].get("company", ""), "Acme"),
        Tool.PRACTISE: (arguments[Tool.PRACTISE]["topic"], "this topic"),
    }
    names[Tool.LIST] = names[Tool.REMOVE] = names[Tool.SAVE]
    cued = {tool for tool, cue in _CUES.items() if re.search(cue, text, re.IGNORECASE)}
    if cued & {Tool.MOCK, Tool.REMOVE, None}:  # These speak of an interview too.
        cued.discard(Tool.SAVE)
    swapped: dict[Tool | None, str] = {
        tool: text.replace(name, stand_in) for tool, (name, stand_in) in names.items() if name and tool in cued
    }
    wordings = list(dict.fromkeys([text, *swapped.values()]))
    rows = await search.likeness([in_words(wording) for wording in wordings], [example for _, example in _LABELLED])
    likeness = dict(zip(wordings, rows, strict=True))
    scores: dict[Tool | None, float] = {}
    for column, (tool, _) in enumerate(_LABELLED):
        best = max(likeness[text][column], likeness[swapped.get(tool, text)][column])
        scores[tool] = max(scores.get(tool, 0), best + _CUE_WEIGHT * (tool in cued))
    nearest = max(scores, key=lambda tool: scores[tool])
    return nearest if scores[nearest] >= _CLOSE_ENOUGH else None
