import decimal
import pickle
import random
import tracemalloc
from fractions import Fraction

import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB

from bayesdoc import NaiveBayes
from bayesdoc.probability.support.words import words_in

MESSAGES = {"spam": 4, "other": 6}
WORDS = {"Free": {"spam": 4, "other": 1}, "lunch": {"other": 3}}


@pytest.mark.parametrize(("size", "smoothing"), [(20, 1), (20, 0.5), (5000, 1)])
def test_agrees_with_scikit_learn(size, smoothing):
    rng, words = random.Random(size), [f"w{n}" for n in range(size)]
    texts = [" ".join(rng.choices(words, k=8)) for _ in range(size + 10)]
    unseen = ["", "unknown words", *texts[size:]]
    texts, labels = texts[:size], rng.choices("abc", k=size)
    counter = CountVectorizer(binary=True).fit(texts)
    oracle = BernoulliNB(alpha=smoothing).fit(counter.transform(texts), labels)
    model = NaiveBayes.fit(texts, labels, smoothing)
    for text, expected in zip(unseen, oracle.predict_proba(counter.transform(unseen)), strict=True):
        belief = model.posterior(text)
        assert [belief[label] for label in "abc"] == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("repeats", [1, 30])
def test_overwhelming_evidence_does_not_underflow(repeats):
    words = [f"w{n}" for n in range(500 * repeats)]
    model = NaiveBayes.from_counts({"a": 10**6, "b": 10**6}, {w: {"a": 500_000} for w in words})
    belief = model.posterior(" ".join(words))
    assert 0 < belief["b"] < Fraction(1, 10**2000)
    assert sum(belief.values()) == 1


def test_without_smoothing_one_word_can_settle_it():
    model = NaiveBayes.from_counts(MESSAGES, WORDS, smoothing=0)
    assert model.likelihood("FREE") == {"spam": 1, "other": Fraction(1, 6)}
    assert model.posterior_given({"free": True})["spam"] == Fraction(4, 5)
    assert model.posterior("free")["spam"] == Fraction(8, 9)
    assert model.posterior("free lunch")["spam"] == model.posterior("hello")["spam"] == 0


def test_learning_is_fitting_again_and_leaves_the_original_alone():
    texts, labels = ["free prize", "lunch", "free lunch", "invoice"], ["s", "o", "o", "work"]
    before = NaiveBayes.fit(texts[:2], labels[:2])
    assert before.learn(texts[2], "o").learn(texts[3], "work") == NaiveBayes.fit(texts, labels)
    assert before == NaiveBayes.fit(texts[:2], labels[:2])


def test_learning_a_message_does_not_copy_the_vocabulary():
    texts, labels = [" ".join(f"w{n}" for n in range(20_000)), "lunch"], ["s", "o"]
    model = NaiveBayes.fit(texts, labels)
    tracemalloc.start()
    wiser = model.learn("cash", "s")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000
    assert wiser.vocabulary - model.vocabulary == {"cash"}


def test_a_long_run_of_learning_can_be_used_on_the_way_and_saved():
    texts, labels = [f"w{n % 7} w{n % 11}" for n in range(3000)], ["s", "o", "o"] * 1000
    model = NaiveBayes.fit(texts[:1], labels[:1])
    for n in range(1, 3000):
        model = model.learn(texts[n], labels[n])
        if n == 10:
            assert model == NaiveBayes.fit(texts[:11], labels[:11])
    assert pickle.loads(pickle.dumps(model)) == NaiveBayes.fit(texts, labels)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("FREE!!! ｆｒｅｅ, £100", ["free", "free", "100"]),
        ("Perche\u0301 dell'ipotesi", ["perché", "dell", "ipotesi"]),
        ("İndirim indirim", ["indirim", "indirim"]),
        ("\u200fפְּרָס גדול", ["פרס", "גדול"]),
        ("درست\u200cنمایی، جایزه", ["درستنمایی", "جایزه"]),
        ("e è, sık şık", ["e", "è", "sik", "şik"]),
        ("בית־ספר׃סוף snake_case", ["בית", "ספר", "סוף", "snake_case"]),
        ("love ❤\ufe0f\u200byou", ["love", "you"]),
    ],
)
def test_words_in_any_script(text, words):
    assert words_in(text) == words


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("ışık", "IŞIK"),
        ("یک", "يك"),
        ("جایزه", "جايـــزة"),
        ("کتاب", "كِتَاب"),
        ("שלום", "שָׁלוֹם"),
        ("שלום", "\ufb2aל\ufb4bם"),
        ("100", "۱۰۰"),
    ],
)
def test_each_spelling_of_a_word_is_that_word(usual, other):
    for learned, read in ((usual, other), (other, usual)):
        model = NaiveBayes.fit([learned, "lunch"], ["spam", "other"])
        assert model.posterior(read)["spam"] == Fraction(4, 5)
        assert model.likelihood(read) == {"spam": Fraction(2, 3), "other": Fraction(1, 3)}


def test_a_repeated_word_is_counted_once():
    fitted = NaiveBayes.fit(["cash cash cash", "lunch"], ["spam", "other"], smoothing=0)
    assert fitted.likelihood("cash") == {"spam": 1, "other": 0}
    learned = fitted.learn("cash Cash cash", "other")
    assert learned.likelihood("cash") == {"spam": 1, "other": Fraction(1, 2)}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: NaiveBayes.fit([], []), "no messages"),
        (lambda: NaiveBayes.fit(["a"], []), "1 texts, but 0 labels"),
        (lambda: NaiveBayes.fit("ab", "xy"), "list"),
        (lambda: NaiveBayes.fit([None], ["x"]), "must be text"),
        (lambda: NaiveBayes.fit(["a"], [float("nan")]), "cannot be a label"),
        (lambda: NaiveBayes.fit(["a"], ["x"], smoothing=-1), "negative"),
        (lambda: NaiveBayes.fit(["a", "b"], ["x", "y"], 0).posterior("a b"), "impossible"),
        (lambda: NaiveBayes.from_counts(MESSAGES, {"a": {"spam": 5}}), "5 of only 4"),
        (lambda: NaiveBayes.from_counts(MESSAGES, {"a": {"ham": 1}}), "not a label"),
        (lambda: NaiveBayes.from_counts(MESSAGES, {"a b": {}}), "single word"),
        (lambda: NaiveBayes.from_counts(MESSAGES, {"a": {}, "A": {}}), "twice"),
        (lambda: NaiveBayes.from_counts(MESSAGES, WORDS).likelihood("fre"), "vocabulary"),
        (lambda: NaiveBayes.from_counts(MESSAGES, WORDS).posterior_given({"free": 2}), "flag"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_counts_are_smoothed_by_one_unless_told_otherwise():
    model = NaiveBayes.from_counts(MESSAGES, WORDS)
    assert model.likelihood("free") == {"spam": Fraction(5, 6), "other": Fraction(2, 8)}
    assert model.messages == MESSAGES
    assert repr(model) == "<NaiveBayes: 2 words, messages {'spam': 4, 'other': 6}, smoothing 1>"


@pytest.mark.parametrize("size", [2000, 51_000])
def test_long_odds_are_good_to_thirty_digits_until_they_stop(size):
    # Each word is in a's only message and not in b's, so it multiplies the odds by 4/5 over 1/5.
    text = " ".join(f"w{n}" for n in range(size))
    with decimal.localcontext(prec=3):  # the caller's precision is not ours
        belief = NaiveBayes.fit([text, ""], ["a", "b"], "1/3").posterior(text)
    assert abs(belief["a"] / belief["b"] / 2 ** min(2 * size, 100_000) - 1) < 1e-30
