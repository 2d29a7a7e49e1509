from skillprobe.support.memo import cache_short_texts


def test_short_texts_are_worked_out_once_and_long_ones_are_not_kept():
    asked = []
    length = cache_short_texts(lambda text: asked.append(text) or len(text))
    long = "x" * 10_000
    assert [length(text) for text in ("a", "a", long, long)] == [1, 1, 10_000, 10_000]
    assert asked == ["a", long, long]


def test_no_more_answers_are_kept_than_was_asked_for():
    asked = []
    same = cache_short_texts(lambda text: asked.append(text) or text, most=2)
    assert [same(text) for text in "abca"] == asked == list("abca")
