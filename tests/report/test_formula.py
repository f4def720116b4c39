from xml.etree import ElementTree

import pytest

from prevalens.report.formula import mathml


def outline(latex):
    """The markup in brackets: msub(x 1)."""

    def show(element):
        inside = " ".join(map(show, element))
        if element.tag in ("math", "mrow"):
            return inside
        return f"{element.tag}({inside})" if inside else element.text or "_"

    return show(ElementTree.fromstring(mathml(latex)))


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\theta \sim \mathrm{Beta}(10.5, 1,000)", "θ ∼ Beta ( 10.5 , 1,000 )"),
        (r"\lambda \Gamma \varphi", "λ Γ φ"),
        ("x_1 y^{n-k} z^2_i", "msub(x 1) msup(y n − k) msubsup(z i 2)"),
        (r"\frac{1}{\sqrt{n}}", "mfrac(1 msqrt(n))"),
        (r"\sum_{k=0}^n \binom{n}{k}", "munderover(∑ k = 0 n) ( mfrac(n k) )"),
        (r"\left(\frac{a}{b}\right)^2", "msup(( mfrac(a b) ) 2)"),
        (r"\hat{p} < 5\% \quad \text{a<b}", "mover(p ^) < 5 % _ a<b"),
        (r"\left\{ \log x \right\}", "{ log x }"),
    ],
)
def test_structure(latex, expected):
    assert outline(latex) == expected


def test_only_left_and_right_stretch():
    assert mathml(r"f(x) \left(y\right)").count('stretchy="true"') == 2


@pytest.mark.parametrize("latex", [r"\nonsense", "{x", "x}", "x^", r"\frac{1}", r"\left(x"])
def test_mistakes_raise(latex):
    with pytest.raises(ValueError, match="formula|brace|command"):
        mathml(latex)
