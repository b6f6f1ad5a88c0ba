import numpy as np

from core.grading.local.entailment import entailer
from corpus import models

LONG = " ".join(f"Step {n} moves the cursor to node {n * 7} of the list." for n in range(30))
# Recorded from transformers on torch 2.13.0, one pair at a time. The last three have 181, 374 and 512 tokens,
# which reaches the logarithmic position buckets and truncation.
RECORDED = {
    ("A stack pops the newest item first.", "A stack is last in, first out."): [4.0159, -2.7123, -1.3744],
    ("Strings cannot be changed.", "Strings are mutable."): [4.4201, -2.6666, -1.99],
    ("Índices speed up reads 🙂", "The heap is shared."): [0.2212, -0.5762, 0.2948],
    (LONG[:700], "The cursor moves."): [-3.1297, 3.1642, -1.4749],
    (f"{LONG} The list is never sorted.", "The list is sorted."): [4.5387, -3.0249, -1.6838],
    (LONG * 2, "The cursor stays still."): [-1.6686, 0.5453, 0.4527],
}


def test_logits_match_transformers():
    models.download(False)
    np.testing.assert_allclose(entailer().logits(list(RECORDED)), list(RECORDED.values()), atol=1e-3)
