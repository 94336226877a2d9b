"""This lists every sentence and number that a view says about the data or the model.

Each has a function that tells whether it is true. A sentence that is not listed fails the sweep.
"""

import re
from math import comb

import numpy as np
from scipy.optimize import linprog

from svm_ui import views
from tests.ui.driving import text
from tests.ui.views.claims.truth import near, number

CLAIMS = {}
N = r"([−-]?(?:∞|\d[\d,]*(?:\.\d+)?(?:e−?\d+)?(?:/\d+)?))"
PLACE = r"(\([^)]*\)|[−\d.e]*\d)"

# How each sentence begins that holds whatever the data and the model: definitions and advice.
GENERAL = (
    *("An SVM draws the", "Try ", "Click ", "Drag ", "Use a soft", "Use x1", "Choose a poly"),
    *("Where it cuts the", "The logistic loss", "Complementary slackness", "Balanced weights make"),
    *(
        "Any feasible choice",
        "The first ≥",
        "The second holds",
        "This choice is feasible",
        "So no ",
    ),
    *("In this scaling", "Some notes", "That solves another", "Every frame is", "It works in α"),
    *(
        "A kernel says",
        "Each support vector adds",
        "The dual sees",
        "Here f = exp",
        "At most 1,000",
    ),
    *("The perceptron starts", "Wherever y·f ≤ 0", "It ignores", "Pegasos follows", "Pegasos desc"),
    *("Through the origin any", "Σαy = 0 lets", "Σay = 0 lets", "These are cvxopt's", "ν names a"),
    *("Classes play no part", "RBF closes it", "The RBF kernel always", "That is no proof"),
    *("It is as flat as", "With a soft margin, the best", "Far from the origin it", "That favours"),
    *("Evaluate holds out", "With a kernel, the origin", "The answer is known", "Lower ε"),
    # These report what a method did, and the tests of that method check them.
    *("cvxopt solved", "It is unfinished", "The film stops", "They stop at", "They never", "ν = "),
    *("Choose ν", "No step of the ν", "The values that do", "Add terms", "The series gives no"),
    *(
        "RBF has one",
        "With this kernel f is the same",
        "Short axes are drawn",
        "The shaded region holds",
        "A miss of up to ε",
    ),
    *("The sum has not converged", "The fitted ", "A plane separates the points from"),
)


def claim(pattern):
    def register(is_true):
        CLAIMS[re.compile(pattern.replace("#N", N).replace("#P", PLACE))] = is_true

    return register


def whole(text):
    return 0 if text in ("no", "none") else int(number(text))


def place(text):
    return np.array([number(each) for each in text.strip("()").split(", ")])


def all_near(text, values, rel=6e-3):
    return np.allclose(place(text), values, rtol=rel, atol=1e-6 * (1 + np.abs(values).max()))


def is_separable(t):
    """By a linear programme over the kernel's columns. RBF separates any distinct points."""
    if t.length is None:
        return len(np.unique(t.X, axis=0)) == len(np.unique(np.column_stack([t.X, t.y]), axis=0))
    U, sizes, _ = np.linalg.svd(t.K)
    rows = np.column_stack([U[:, sizes > 1e-11 * sizes[0]], np.full(t.n, t.has_offset)])
    found = linprog(
        np.zeros(rows.shape[1]), -t.y[:, None] * rows, -np.ones(t.n), bounds=(None, None)
    )
    return found.status == 0


# The fit
claim(r"It gets (no|[\d,]+) points? wrong")(lambda t, count: t.is_wrong(whole(count)))
claim(r"^Training errors: #N; #N% of")(
    lambda t, count, rate: t.is_wrong(whole(count)) and near(rate, 100 * whole(count) / t.n)
)
claim(r"#N free, #N bound")(lambda t, free, bound: (whole(free), whole(bound)) == (t.free, t.bound))
claim(r"^Band width[^:]*: #N")(lambda t, width: near(width, t.width))
claim(r"band (?:is )?#N wide")(lambda t, width: near(width, t.width))
claim(r"^‖[θw]‖: #N")(lambda t, norm: near(norm, np.sqrt(t.squared_norm)))
claim(r"^[θw]: #P")(lambda t, theta: all_near(theta, (t.alpha * t.y) @ t.X))
claim(r"^(?:θ₀|b): #N")(lambda t, offset: near(offset, t.offset))
claim(r"(?:the middle of|all of) #N to #N")(
    lambda t, low, high: all(map(near, (low, high), t.offset_range))
)
claim(r"#N support vectors? holds? the boundary.*; (none|[\d,]+) violate")(
    lambda t, count, inside: whole(count) == t.support and t.violate(whole(inside))
)
claim(r"with #N points? inside it")(lambda t, inside: t.violate(whole(inside)))
claim(r"Every other point has [αa] = 0|one without a ring")(lambda t: t.support < t.n)
claim(r"Only the (?:\d+ )?ringed|cannot move the SVM")(lambda t: not t.others_matter)
claim(r"The others matter too|It can still matter")(lambda t: t.others_matter)
claim(r"The ringed points hold it|costs the SVM nothing")(lambda t: t.support > 0)
claim(r"There is no boundary, since|so there is no (?:plane|line|threshold)")(
    lambda t: not t.squared_norm
)
claim(r"^[θw] = 0\.$")(lambda t: not t.squared_norm)
claim(r"every point gets the class (.+)\.")(
    lambda t, name: abs(t.offset) > 1e-9 and name == t.names[int(t.offset > 0)]
)
claim(r"f is 0 everywhere")(lambda t: np.allclose(t.f, 0, atol=1e-6))
claim(r"Slack on “(.+)” costs #N times")(
    lambda t, name, times: (
        near(times, t.s.max() / t.s.min()) and name == t.names[int(t.y[t.s.argmax()] > 0)]
    )
)


@claim(r"misses #N of the #N points? of the rare class “(.+)”")
def _(t, missed, size, name):
    own = t.margins[(t.y > 0) == t.names.index(name)]
    return len(own) == whole(size) <= t.n / 4 and np.sum(own < -1e-7) <= whole(missed) <= np.sum(
        own < 1e-7
    )


@claim(r"(without the held-out rows, )?the model gets #N% of its own points wrong")
def _(t, is_refit, rate):
    return is_refit or abs(number(rate) - 100 * np.mean(t.margins < 0)) <= 1


claim(r"^Test error: #N%; #N of #N")(
    lambda t, rate, wrong, size: near(rate, 100 * number(wrong) / number(size))
)
claim(r"^(?:SVM|Logistic regression|Perceptron): #N%; [a-z ]+: #N of #N")(
    lambda t, rate, wrong, size: near(rate, 100 * number(wrong) / number(size))
)
claim(r"Against equal weights, its test error")(lambda t: np.ptp(t.s) > 0)
claim(r"^The fit is standardised")(lambda t: t.settings.data.source == "iris")
claim(r"(?<!The fit is )[Ss]tandardised|Standardising moves")(lambda t: t.settings.data.standardise)
claim(r"to the data's mean, #P")(lambda t, mean: all_near(mean, t.mean))
claim(r"must pass through the origin|holds the boundary at the origin|is not applied here")(
    lambda t: not t.has_offset
)
claim(r"class weights are not applied")(
    lambda t: t.settings.model.balanced or t.settings.model.ratio != 1
)
claim(r"so no hard margin exists|since the classes overlap|No \w+.* separates these")(
    lambda t: not is_separable(t)
)
claim(r"too thin for floating point")(lambda t: t.length is None or is_separable(t))

claim(r"No hard margin exists|No boundary through the origin has|A point lies at the origin")(
    lambda t: not is_separable(t)
)
claim(r"Certified: gap #N")(lambda t, gap: number(gap) <= 1e-6)


@claim(r"Certified optimal")
def the_maths_shows_a_small_gap(t):
    said = text(views.draw("relatives", t.settings.with_view(plain=False)))
    return number(re.search(f"Certified: gap {N}", said)[1]) <= 1e-6


claim(r"Classes left out: (.*)\.")(lambda t, name: name.strip("'“”") not in t.names)

# One's own line
claim(r"The best line has the largest")(lambda t: t.lam == 0)
claim(r"A hard margin finds no best line")(lambda t: t.model is None)


def own_margins(t):
    view = t.settings.view
    return t.y * (t.X @ place(view.theta) + number(view.theta_0) * t.has_offset)


def own_cost(t):
    cost = t.lam * np.sum(place(t.settings.view.theta) ** 2) / 2 + t.s @ np.maximum(
        0, 1 - own_margins(t)
    )
    return cost / t.lam if t.settings.view.uses_c else cost


claim(r"Your line separates")(lambda t: own_margins(t).min() > 0)
claim(r"Your line has #N on the wrong")(lambda t, count: whole(count) == np.sum(own_margins(t) < 0))
claim(r"Your line has.*?#N on the line")(
    lambda t, count: whole(count) == np.sum(own_margins(t) == 0)
)
claim(r"hinge losses add up to #N")(
    lambda t, total: near(total, np.maximum(0, 1 - own_margins(t)).sum())
)
claim(r"or #N with the class weights")(
    lambda t, total: near(total, t.s @ np.maximum(0, 1 - own_margins(t)))
)
claim(r"^(?:Your line's cost|Objective .*ξ): #N")(lambda t, cost: near(cost, own_cost(t)))
claim(r"^Functional margin[^:]*: #N")(lambda t, least: near(least, own_margins(t).min()))
claim(r"^(?:Your g|G)eometric margin: #N")(
    lambda t, margin: near(
        margin, own_margins(t).min() / np.linalg.norm(place(t.settings.view.theta))
    )
)
claim(r"^The best line's (?:cost|objective): #N")(
    lambda t, cost: near(cost, t.primal * (1 if t.settings.view.uses_c else t.lam))
)
claim(r"^The best line's margin: #N")(lambda t, margin: near(margin, t.width / 2))

# Feature space
claim(r"There a [a-z ]+ separates the classes")(lambda t: t.margins.min() > -1e-7)
claim(r"still gets #N points? wrong")(lambda t, count: t.is_wrong(whole(count)))
claim(r"squared distance from the (origin|points' mean)")(
    lambda t, centre: (centre != "origin") == t.settings.data.standardise
)
claim(r"This is φ itself[^:]*: \((.*)\)")(lambda t, names: len(names.split(", ")) == t.length <= 3)
claim(r"The linear kernel lifts nothing")(lambda t: t.kernel_text == "linear")
claim(r"(?:projection from|is flat in|φ has) (infinitely many|\d+) dimension")(
    lambda t, size: t.length == (None if size[0] == "i" else whole(size))
)
claim(r"this boundary is flat.* rests on #N")(
    lambda t, count: t.squared_norm and whole(count) == t.support
)

# The dual
claim(r"^(?:Primal|Dual): #N")(lambda t, value: near(value, t.scale * t.dual, 1e-5))
claim(r"meets that floor")(lambda t: abs(t.primal - t.dual) <= 1e-4 * t.dual)
claim(r"least y·f is #N")(lambda t, least: near(least, t.margins.min()))
claim(r"The least [αa] is #N(?: and|,) the largest #N")(
    lambda t, least, most: (
        near(least, t.scale * t.alpha.min()) and near(most, t.scale * t.alpha.max())
    )
)
claim(r"and C(?: = 1/λ)? = #N\.|α runs up to C = #N")(
    lambda t, *cap: near(cap[0] or cap[1], 1 / t.lam)
)
claim(r"the largest is #N ≤ #N in class \+1")(
    lambda t, most, cap: (
        near(most, t.scale * t.alpha[t.y > 0].max()) and near(cap, t.scale * t.caps[t.y > 0][0])
    )
)
claim(r"Σ[αa]y = #N − #N = 0")(
    lambda t, *sums: all(near(each, t.scale * t.alpha.sum() / 2) for each in sums)
)
claim(r"largest here is α = #N, or a = #N")(
    lambda t, alpha, a: near(alpha, t.alpha.max()) and near(a, t.lam * t.alpha.max())
)
claim(r"#N terms?(?:, one for each| and lives| add up)")(lambda t, count: whole(count) == t.support)
claim(r"add up to ‖[θw]‖² = #N")(lambda t, squared: near(squared, t.squared_norm))
claim(r"#N free support vectors? must .* = #N\.")(
    lambda t, free, offset: whole(free) == t.free and near(offset, t.offset)
)
claim(r"No support vector is free")(lambda t: not t.free)
claim(r"We take the middle, #N")(lambda t, offset: near(offset, sum(t.offset_range) / 2))
claim(r"is #N × #N")(lambda t, rows, columns: whole(rows) == whole(columns) == t.n)


@claim(r"At x = #P, the .* f = #N: (class .*|on the boundary)")
def _(t, x, f, verdict):
    (true,) = t.f_at(place(x))
    is_named = verdict == f"class {t.names[int(true > 0)]}." if abs(true) > 1e-6 else True
    return near(f, true) and is_named


claim(r"(?:our λ/n|is 1/\(Cn\)) = #N")(lambda t, lam: near(lam, t.lam / t.n))
claim(r"the soft margin is the same as the hard one|perceptron separates the classes")(is_separable)
claim(r"= #N, the soft margin is the same")(
    lambda t, knob: (
        t.lam
        or not t.model
        or near(knob, (t.alpha / t.s).max() ** (1 if t.settings.view.uses_c else -1))
    )
)
claim(r"has R² = #N")(lambda t, squared: near(squared, t.K.diagonal().max() + t.has_offset))

# Kernels
claim(r"which is #N at x₀ = #P")(
    lambda t, value, x: near(value, t.kernel(*[t.fitted(place(x))] * 2)[0, 0])
)
claim(r"It depends on (x − x₀ alone|where the origin is)")(
    lambda t, what: what.startswith("x") == np.allclose(t.K, t.kernel(t.X + 1, t.X + 1))
)
claim(r"depends on where 0 lies")(lambda t: not np.allclose(t.K, t.kernel(t.X + 1, t.X + 1)))


@claim(r"It has #N eigenvalues: none negative, and #N clearly")
def _(t, count, positive):
    sizes = np.linalg.eigvalsh(t.K) / np.abs(t.K).max()
    return whole(count) == t.n and np.sum(sizes > 1e-6) <= whole(positive) <= (t.length or t.n)


@claim(r"For (your kernel|\(x·z\)²), φ has #N coordinates on 2 features and #N on 1,000")
def _(t, which, few, many):
    extra = which == "your kernel" and "coef0=1" in t.kernel_text
    is_own = t.kernel_text.startswith("poly") == (which == "your kernel")
    return is_own and [whole(few), whole(many)] == [comb(n + extra + 1, 2) for n in (2, 1000)]


claim(r"^x = #P and z = #P")(
    lambda t, x, z: setattr(t, "probes", (place(x)[None], place(z)[None])) or True
)
claim(r"[Tt]he kernel gives #N")(lambda t, value: near(value, t.kernel(*t.probes)[0, 0], 0.02))
claim(r"saves no work")(lambda t: t.kernel_text[:3] in ("lin", "phi"))


@claim(r"With #N terms?, .* \(γ = #N\) by up to #N")
def _(t, terms, gamma, error):
    gamma, dots = number(gamma), t.X @ t.X.T
    ends = np.exp(-gamma * np.add.outer(dots.diagonal(), dots.diagonal()))
    series = sum(
        (2 * gamma * dots) ** i / np.prod(np.arange(1, i + 1)) for i in range(whole(terms))
    )
    return near(error, np.abs(ends * (np.exp(2 * gamma * dots) - series)).max(), 0.06)


claim(r"^Not (a kernel|refuted)")(
    lambda t, verdict: (
        (verdict == "a kernel") == (np.linalg.eigvalsh(np.tanh(t.X @ t.X.T))[0] < -1e-9)
    )
)

# The relatives
claim(r"^Support vectors: #N of #N; (?!.*ν)")(
    lambda t, count, size: (
        t.settings.relatives.view == "regression" or (whole(count), whole(size)) == (t.support, t.n)
    )
)


@claim(r"^(Bound|Outliers|Support vectors): #N of #N; #N%: at (most|least) ν")
def _(t, _name, count, size, share, side):
    chosen = t.settings.relatives
    nu, found = chosen.nu if chosen.view == "nu" else chosen.one_class_nu, number(count) / t.n
    is_within = found <= nu + 1e-9 if side == "most" else found >= nu - 1e-9
    return whole(size) == t.n and abs(number(share) - 100 * found) < 0.06 and is_within


claim(r"In use: #N points? of “(.+)” against #N points? of")(
    lambda t, plus, name, minus: (
        (whole(plus), name, whole(minus)) == (np.sum(t.y > 0), t.names[1], np.sum(t.y < 0))
    )
)
