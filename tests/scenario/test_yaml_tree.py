import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenario_files import refusal, write

from prevalens.scenario.yaml_tree import read


def tree(folder, content):
    return read(write(folder, "s.yaml", content))[0]


def test_values_stay_as_typed(tmp_path):
    assert tree(tmp_path, "a: [NO, 010, 1.10, 1:30, null]") == {
        "a": ["NO", "010", "1.10", "1:30", "null"]
    }


def test_every_key_and_item_has_its_line(tmp_path):
    _, lines = read(write(tmp_path, "s.yaml", "# note\na:\n  - x\n  - b: 1\n    c: 2\n"))
    assert (lines["a",], lines["a", 0], lines["a", 1, "c"]) == (2, 3, 5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, end):
    content = f"a: Liège{end}b: Côte d’Or – 5 €{end}".encode(encoding)
    assert tree(tmp_path, content) == {"a": "Liège", "b": "Côte d’Or – 5 €"}


@settings(derandomize=True, max_examples=300, deadline=None)
@given(word=st.text("abcÉéèüñçøåßčłőЖя北京µ°±≥€ ", min_size=1, max_size=12))
def test_utf_8_is_never_taken_for_another_encoding(tmp_path_factory, word):
    folder = tmp_path_factory.getbasetemp()
    assert tree(folder, f'a: "{word}"\n') == {"a": word}


def test_what_a_word_processor_does_is_undone(tmp_path):
    assert tree(tmp_path, "a:\xa0“20%”\nb:\n\xa0\xa0c: ‘x’\n") == {"a": "20%", "b": {"c": "x"}}


def test_invisible_characters_are_removed_even_when_escaped(tmp_path):
    assert tree(tmp_path, 'a: x\u202ey\x07\nb: "x\\u202ey\\0"') == {"a": "xy", "b": "xy"}


def test_aliases_and_merges_work(tmp_path):
    found = tree(tmp_path, "a: &one {x: 1, y: 2}\nb: {<<: *one, y: 3}\nc: *one\n")
    assert (found["b"], found["c"]) == ({"x": "1", "y": "3"}, {"x": "1", "y": "2"})


def test_lists_without_spaces_are_lists(tmp_path):
    assert tree(tmp_path, "a: [0,5,15]\nb: [5%,20%]") == {"a": ["0", "5", "15"], "b": ["5%", "20%"]}


def test_an_empty_file_or_trailing_marker_is_harmless(tmp_path):
    assert tree(tmp_path, "") == {}
    assert tree(tmp_path, "---\na: 1\n---\n") == {"a": "1"}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: 1\nb: 2\na: 3", ["line 3", "already on line 1"]),
        ("a: {tested: 1,000}", ["a.tested", '"1,000"', "Write 1000"]),
        ("a: {estimate: 12,5%}", ["Write 12.5%"]),
        ("a: [2,5%]", ["Write 2.5%"]),
        ("a: [5 per 1,000]", ["Write 5 per 1000"]),
        ("a: {name: Smith, John}", ['"John" has no value', "quotes"]),
        ("a: {tested:100}", ["with a space"]),
        ("a:\n\tb: 1", ["line 2", "not tabs"]),
        ("b: 1\na: “Flu: week 3”", ["line 2", "straight quotes"]),
        ("a: Flu: week 3", ["line 1", "holds a colon"]),
        ('a: "C:\\data\\x.csv"', ["forward slashes"]),
        ("a: [1, 2\nb: 3", ["line 1", "brackets"]),
        ('a: 1\nb: "Flu\nc: 2\nd: 3\ne: "x"\nf: 4', ["line 2", "closing quote"]),
        ('a: 1\nb: "Flu: A\nc: 2\nd: 3', ["line 2", "closing quote"]),
        ("a: 1\nb: 'Flu\nc: 2\nd: the ward's", ["line 2", "closing quote"]),
        ('a: "two\n  lines"\nb: "Flu\nc: 2\nd: "x"', ["line 3", "closing quote"]),
        ('a:\n- {b: "N, c: 1}\n- {b: x}\n- {b: "S", c: 1}', ["line 2", "closing quote"]),
        ('a: 1\nb: {c: "N, d: "S"}\ne: 1', ["line 2", "closing quote"]),
        ('a: "Flu\nb: 1\nc: "x"\nd: 1\ne: 2\nf: g: h', ["line 1", "closing quote"]),
        ("title Survey\nb: 1", ["line 1", "colon after"]),
        ("a: 1\ntitle Survey\n\n# note\nb: 1", ["line 2", "colon after"]),
        ("a: 1\nrounds\n  - {b: 1}", ["line 2", "colon after"]),
        ("a: 1\nprior {b: 1, c: 2}\nd: 1", ["line 2", "colon after"]),
        ("a:\n  - tested 100\n    positive: 2", ["line 2", "colon after"]),
        ("a:\n  - {tested: 100 positive: 2}", ["line 2", "put a comma"]),
        ("a: {b: 1, c: 5% d: Stop now}", ["line 1", "put a comma"]),
        ("a: [{b: 1} {b: 2}]", ["line 1", "put a comma"]),
        ("a: [\n  {b: 1},\n  {b: 2}\n  {b: 3}\n]", ["line 3", "put a comma"]),
        ("a: 1\n---\na: 2", ["line 3", "second document"]),
        ("a: *bold", ["alias", "quotes"]),
        ("a: &x [*x]", ["alias"]),
        ("a: !!python/object:os.system x", ["cannot start"]),
        ("a: {{b: 1}}", ["plain word"]),
        pytest.param("a: " + "[" * 100_000, ["20 levels"], id="nesting"),
        pytest.param(BOMB, ["2,000,000 values"], id="aliases"),
        pytest.param("#" * 10_000_001, ["10 MB"], id="size"),
    ],
)
def test_mistakes_are_named(tmp_path, text, words):
    said = refusal(tree, tmp_path, text)
    assert all(word in said for word in ["s.yaml", *words]), said


def test_a_bullet_pasted_from_word_is_a_bullet(tmp_path):
    assert tree(tmp_path, "a: |\n  \uf0b7\tWash\n  \uf0a7\tDry") == {"a": "•\tWash\n•\tDry"}
