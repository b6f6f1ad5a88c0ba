"""A database of schema 0006 with a round open at every stage, and the terminal's buttons. Neither file ever changes.

That release's own code made them, through its `Chat` harness with no LLM, and they were written out as in
`tests.upgrades.snapshots`, at its `TAKEN_AT`. Each learner is named for where they stopped.

A learner who is named for a kind of job has that job pending: it was stored but never started, as when a process dies
just after a commit. So has "mock-ended", whose scorecard waits for that grade. The last grading job of "mock-ungraded"
was dropped altogether, so only the alarm can send that scorecard.
"""
