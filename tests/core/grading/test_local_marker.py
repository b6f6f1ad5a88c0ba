import numpy as np

from core.grading.local.layout import Role
from core.grading.local.marker import Marker
from corpus import models

LONG = " ".join(f"Step {n} moves the cursor to node {n * 7} of the list." for n in range(30))
# Logits recorded from transformers on torch 2.13.0. The last pair reaches the logarithmic buckets.
RECORDED = {
    ("A stack pops the newest item first.", "A stack is last in, first out."): [4.0159, -2.7123, -1.3744],
    ("Strings cannot be changed.", "Strings are mutable."): [4.4201, -2.6666, -1.99],
    ("Índices speed up reads 🙂", "The heap is shared."): [0.2212, -0.5762, 0.2948],
    (LONG[:700], "The cursor moves."): [-3.1297, 3.1642, -1.4749],
}


def test_with_nothing_learned_it_is_the_base_model_but_for_rounding(tmp_path):
    models.download(False)
    np.savez(tmp_path / "nothing.npz", roles=np.zeros((len(Role), 384)))
    marker = Marker(models.ENTAILMENT.folder, tmp_path / "nothing.npz")
    for (answer, claim), logits in RECORDED.items():
        found = np.log(marker.chances(answer, [(Role.POINT, claim)])[0])
        np.testing.assert_allclose(found - found.mean(), logits - np.mean(logits), atol=0.3)
