from program import SOURCE, ProgramTest

SMALL = "extends: base\npopulation: 16\ninstinct:\n  teaching: {days: 0.5}\n  training: {steps: 200}\n"


class ShippedWeights(ProgramTest):
    def test_are_what_distill_writes_and_agree_with_their_teacher_in_every_kind(self):
        result = self.json("distill", "town", "--out", "weights.yaml")
        self.assertGreaterEqual(result["agreement"], 0.85)
        self.assertGreater(result["agreement"], max(result["majority_baseline"], result["legal_baseline"]))
        self.assertEqual(len(result["kinds"]), 8)
        for name, kind in result["kinds"].items():
            self.assertGreaterEqual(kind["count"], 5, name)
            self.assertGreaterEqual(kind["agreement"], 0.6, name)
        shipped = (SOURCE / "packs/base/instinct-weights.yaml").read_text()
        self.assertTrue(
            (self.folder / "weights.yaml").read_text() == shipped,
            "life has changed; run 'kith distill town --out packs/base/instinct-weights.yaml'",
        )


class Distill(ProgramTest):
    def test_check_warns_of_a_new_input_until_the_pack_is_distilled(self):
        self.write("p/pack.yaml", SMALL + "  inputs: {purse: me.coin}\n")
        [warning] = self.json("check", "p")["warnings"]
        self.assertIn("utility decides alone", warning["problem"])
        self.assertIn("meet_a_need", self.kith("distill", "p", "--out", "p/instinct-weights.yaml").stdout)
        self.assertEqual(self.json("check", "p")["warnings"], [])
        self.assertIs(self.json("query", "p", "instinct")["has_weights"], True)

    def test_the_weights_are_the_same_on_any_threads_scalar_or_vector(self):
        self.write("p/pack.yaml", SMALL)
        self.kith("distill", "p", "--out", "a.yaml", "--threads", "1")
        self.kith("distill", "p", "--out", "b.yaml", "--threads", "3", "--simd", "scalar")
        self.assertEqual((self.folder / "a.yaml").read_text(), (self.folder / "b.yaml").read_text())

    def test_says_why_there_is_nothing_to_train(self):
        self.write("p/pack.yaml", "extends: base\nremove: [instinct]\n")
        self.assertIn("has no instinct", self.kith("distill", "p", status=1).stderr)
        self.assertIn("too few choices", self.kith("distill", "base", "--days", "0", status=1).stderr)
        self.assertIn("did you mean 'town'?", self.kith("distill", "twon", status=1).stderr)
