import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.rounds.design.estimates import check
from core.rounds.design.figures import figures_in, readable
from corpus.cases import Estimate, Fact, load_cases

DAY = 86_400


def estimate(name, cues, measure, value, working="As worked out."):
    return Estimate(name=name, cues=cues.split(), measure=measure, formula="1", working=working, value=value)


ESTIMATES = (
    estimate("Writes a second", "write create", "rate", 1e7 / DAY, "10 million a day is about 116 a second."),
    estimate("Reads a second", "read redirect", "rate", 1e9 / DAY),
    estimate("Storage for five years", "storage disk", "bytes", 9.1e12),
    estimate("Bandwidth", "bandwidth egress", "throughput", 5.8e6),
    estimate("Servers", "server machine", "count", 12),
)


def verdicts(text, facts=()):
    return {checked.index: checked.close for checked in check(ESTIMATES, text, facts)}


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("40k rps", 4e4),
        ("3.5 TB a day", 3.5e12 / DAY),
        ("~1.2M QPS", 1.2e6),
        ("4e4/s", 4e4),
        ("10^6", 1e6),
        ("2 x 10⁶", 2e6),
        ("1,200", 1200),
        ("forty thousand a second", 4e4),
        ("one hundred and sixteen writes per second", 116),
        ("two million five hundred thousand", 2.5e6),
        ("one point two five million", 1.25e6),
        ("two and a half terabytes", 2.5e12),
        ("half a petabyte", 5e14),
        ("a quarter of a million", 2.5e5),
        ("a terabyte", 1e12),
        ("2 GiB", 2**31),
        ("800 Mbps", 1e8),
        ("800 Mb/s", 1e8),
        ("800 MB/s", 8e8),
        ("800mb/sec", 8e8),
        ("2B requests per month", 2e9 / 30 / DAY),
        ("500 B", 500),
        ("2TB/yr", 2e12 / 365 / DAY),
        ("10-40k qps", 2e4),
        ("between 1 and 4 TB", 2e12),
        ("500 GB to 2 TB", 1e12),
        ("600 pings every 4 seconds", 150),
    ],
)
def test_a_figure_is_read_as_it_is_typed_or_said(words, value):
    (figure,) = figures_in(words)
    assert figure.amount / (figure.period or 1) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10M / 86400 ≈ 116 writes/s", {0: True}),
        ("Writes: 10M/86400 = 116", {0: True}),
        ("100 writes/s and 10k reads/s", {0: True, 1: True}),
        ("10k writes/s and 100 reads/s", {0: False, 1: False}),
        ("About 120 a second for writes, 12k a second for reads", {0: True, 1: True}),
        ("write qps 120, read qps 12k, storage 10TB, 50 Mbps, ten servers", dict.fromkeys(range(5), True)),
        ("1. Writes: 116\n2. Reads: **11,600**", {0: True, 1: True}),
        ("10M/day = 116 writes/s * 100 = 11.6k reads/s", {0: True, 1: True}),
        ("Storage is 500 bytes a link, 5 GB a day, so 9 TB over 5 years.", {2: True}),
        ("Storage is 9 TB. I would keep a cache of 20 GB.", {2: True}),
        ("We create 10 million a day.", {}),
        ("Reads must take 100 ms, for 99.9% of 3 million users.", {}),
        ("Reads peak at 80k a second.", {1: True}),
        ("Reads are 80k a second.", {1: False}),
        ("Reads are 100 a second, with a peak of 12k a second.", {1: False}),
        ("Writes are 5k/s. Sorry, make that 120/s.", {0: True}),
        ("Writes are 120/s. Actually 5k/s.", {0: False}),
        ("Writes are 120/s, not 5k/s.", {0: True}),
        ("Writes are 1 to 10,000 a second.", {0: False}),
        ("Writes: 100k/s, 10k/s, 1k/s, 1/s, 100/s", {0: False}),
        ("116 11600 12 116/s 11600/s", {}),
    ],
)
def test_figures_go_to_estimates_by_their_units_and_words(text, expected):
    assert verdicts(text) == expected


def test_a_restated_fact_is_no_estimate():
    fact = Fact(about="reads", asked=("Reads?",), reply="A billion redirects a day.")
    assert verdicts("So 1B redirects per day.", [fact]) == {}


def test_a_result_has_the_words_and_both_values():
    (checked,) = check(ESTIMATES, "I make it 40k rps of reads")
    assert (checked.name, checked.value, checked.close) == ("Reads a second", pytest.approx(4e4), False)
    assert checked.words.startswith("40k rps")
    assert (checked.value_text, checked.expected_text) == ("40,000 a second", "11,600 a second")


@given(st.floats(1, 1e15), st.booleans(), st.sampled_from([None, 1, 3600, DAY]))
def test_a_written_figure_reads_back(amount, sized, period):
    (figure,) = figures_in(readable(amount, sized, period))
    assert (figure.amount, figure.sized, figure.period) == (pytest.approx(amount, rel=0.01), sized, period)


@given(st.integers(1, 10**7), st.integers(1, 10**7))
def test_a_figure_s_size_never_decides_what_it_is_for(writes, reads):
    checked = check(ESTIMATES, f"{reads:,} reads a second and {writes} writes/s")
    assert [one.value for one in checked] == pytest.approx([writes, reads])


PIECES = re.split("[ ]", "0 1 99 . , ^ e99 e-99 ² k B TB /s - to a half point hundred zero every day = * writes İ \n")


@given(st.lists(st.sampled_from(PIECES)), st.sampled_from(["", " "]))
def test_any_text_can_be_checked(pieces, space):
    assert all(checked.value > 0 for checked in check(ESTIMATES, space.join(pieces)))


def test_every_case_s_reference_passes_and_its_fact_sheet_does_not():
    for case in load_cases()[1]:
        checked = check(case.estimates, case.stages.estimates.reference, case.facts)
        assert [one.name for one in checked if one.close] == [one.name for one in case.estimates], case.id
        restated = check(case.estimates, " ".join(fact.reply for fact in case.facts), case.facts)
        assert not any(one.close for one in restated), case.id
