"""θ and f(x) in LaTeX, as a student would write them."""

import math
from collections.abc import Iterable
from fractions import Fraction

from svm_core.analysis.short_map import ShortFunction
from svm_ui.figures.digits import alike_latex, digits_for, fraction_latex, simple_fractions


def vector_latex(entries: Iterable[str]) -> str:
    """A vector of one entry is written as that number."""
    first, *rest = entries
    return "(" + r",\ ".join([first, *rest]) + ")" if rest else first


def map_latex(function: ShortFunction) -> str:
    return vector_latex(each.latex_alone() for each in function.coordinates)


def function_latex(function: ShortFunction) -> str:
    """Writes the function in LaTeX, such as ½x₁² − 1."""
    terms = function.terms()
    sizes = alike_latex(map(abs, terms.values()), digits_for(function.largest_term))
    written = ""
    for (product, coefficient), size in zip(terms.items(), sizes, strict=True):
        written += "-" if coefficient < 0 else "+"
        if not product.factors:
            written += size
        elif size == "1":
            written += product.latex()
        else:
            # Side by side, 2 and 3ˣ would read as 23ˣ.
            joint = r"\cdot " if product.latex()[0].isdigit() else r"\,"
            written += size + joint + product.latex()
    return written.removeprefix("+") or "0"


def weights_latex(function: ShortFunction) -> tuple[str, str]:
    """Writes θ and θ₀ in LaTeX. A coordinate such as √2·x₁x₂ has a weight that is a fraction of
    that root.
    """
    roots = [*(_root_in(each.weight) for each in function.coordinates), 1]
    values = [*function.theta, function.theta_0]
    shares = simple_fractions(
        value / math.sqrt(root) for value, root in zip(values, roots, strict=True)
    )
    if shares is None:
        *theta, theta_0 = alike_latex(values, digits_for(function.largest_term))
    else:
        *theta, theta_0 = map(_times_root, shares, roots)
    return vector_latex(theta), theta_0


def _root_in(weight: float) -> int:
    """Returns the s with no square factor for which √weight is a fraction of √s, or else 1."""
    fraction = Fraction(weight).limit_denominator(100)
    whole = fraction.numerator * fraction.denominator
    if not 0 < whole < 10_000 or not math.isclose(fraction, weight, rel_tol=1e-14):
        return 1
    return whole // max(n * n for n in range(1, math.isqrt(whole) + 1) if whole % (n * n) == 0)


def _times_root(share: Fraction, root: int) -> str:
    if root == 1 or not share:
        return fraction_latex(share)
    times = abs(share.numerator)
    top = rf"{'' if times == 1 else times}\sqrt{{{root}}}"
    size = top if share.denominator == 1 else rf"\tfrac{{{top}}}{{{share.denominator}}}"
    return f"-{size}" if share < 0 else size
