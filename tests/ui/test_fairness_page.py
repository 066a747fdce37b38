from tests.ui.finger import Finger, resize


def test_real_and_virtual_rolls_are_judged_and_reset_apart(home):
    resize((800, 480))
    with Finger(home) as finger:
        box = finger.evening.dice
        box.count("d6", "1256", real=True)
        box.count("omen", box.kind("omen").faces * 60, real=True)
        box.count("omen", box.kind("omen").sides * 5, real=False)
        finger.tap("Menu", "Fairness")
        assert finger.shows("Real · 4 rolls") and finger.shows("Too few rolls to tell. It takes 30")
        assert not finger.shows("χ²")
        finger.tap("Next")
        assert {"60 / 80", "60 / 40", "χ²(3) = 30 · p < 0.001"} <= set(finger.texts())
        assert finger.shows("Suspect") and finger.shows("Nothing unusual")
        finger.tap("Reset", "Start again from zero")
        assert finger.shows("Real · 0 rolls") and finger.shows("Virtual · 30 rolls")
        assert box.counts("d6", real=True).total() == 4


def test_a_die_of_one_face_or_of_many_has_its_page(home):
    resize((800, 480))
    with Finger(home) as finger:
        box = finger.evening.dice
        box.count(box.make("[b]One", ["x"]).id, "x" * 40, real=True)
        box.count(box.make("Many", "abcdefghijkl").id, "abcdefghijkl" * 5 + "lll", real=True)
        finger.tap("Menu", "Fairness", "Next")
        assert finger.shows("Fairness: [b]One") and finger.shows("two faces or more")
        finger.tap("Next")
        assert finger.shows("8 / 5.2") and finger.shows("χ²(11)")
