"""The code that is built into the sandbox, where it shares an interpreter with the learner's.

It imports nothing of ours from outside this folder, it never sees an expected result, and the host does not trust it.
"""
