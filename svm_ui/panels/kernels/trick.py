"""φ(x)·φ(z) worked out beside K(x, z), for two chosen points."""

import numpy as np
import streamlit as st

from svm_core.analysis.trick import WorkedProduct, worked_product
from svm_core.errors import KernelError
from svm_core.kernels.parameters import number_latex
from svm_ui import session, words
from svm_ui.notation import counted, short, vector
from svm_ui.panels.boundary import boundary_plot
from svm_ui.panels.failure import explain_failure
from svm_ui.panels.kernels.layout import HEIGHT, count_text
from svm_ui.panels.probes import Probes
from svm_ui.scene import Scene
from svm_ui.settings.presets import QUADRATIC

_MOST_ROWS = 7


def kernel_trick(scene: Scene) -> None:
    probes = Probes(scene.points, 2)
    picture, side = st.columns(2, gap="medium")
    with picture:
        handles = probes.traces(["x", "z"])
        boundary_plot("kernel_trick", scene, over=handles, height=HEIGHT, **probes.behaviour)
    x, z = scene.points.scaler.to_fitted(probes.places)
    with side:
        standardised = ", standardised" * scene.points.is_standardised
        words.sentence(f"x = {vector(x, 4)} and z = {vector(z, 4)}{standardised}. Drag either.")
        try:
            value = float(scene.kernel(x, z)[0, 0])
            worked = worked_product(scene.kernel, x, z)
        except KernelError as error:
            words.notice(str(error))
            return
        words.heading("The short way: the kernel")
        with st.container(key="wrapped_trick"):
            st.latex(rf"K(x,z) = {scene.kernel.latex()} = \boxed{{{number_latex(value)}}}")
        words.heading("The long way: lift, then multiply")
        if worked:
            st.latex(_table(worked))
        else:
            words.caption("This φ is too long to work out.")
        if worked and not worked.is_whole:
            words.caption("Here f = exp(−γ‖x‖²), and the coordinates never end.")
        if str(scene.kernel) != QUADRATIC:
            st.button(
                "Try (x·z)², with three coordinates",
                on_click=session.update,
                args=(lambda s: s.with_model(use_kernel=True, kernel=QUADRATIC),),
            )
    words.sentence(_describe(worked, value, scene.kernel.dimension(2)))
    if scene.error and scene.points.has_both_classes:
        explain_failure(scene)


def _table(worked: WorkedProduct) -> str:
    products = worked.products
    is_long = len(products) > _MOST_ROWS
    shown = np.sort(np.argsort(-np.abs(products), kind="stable")[: _MOST_ROWS - is_long])
    rows = [
        " & ".join(
            [worked.coordinates[i].latex()]
            + [number_latex(column[i]) for column in (worked.at_x, worked.at_z, products)]
        )
        for i in shown
    ]
    if is_long:
        rest = np.delete(products, shown)
        rows.append(rf"\text{{{len(rest)} smaller}} & & & {number_latex(rest.sum())}")
    body = r" \\ ".join(rows)
    return (
        r"\def\arraystretch{1.25}\begin{array}{l|rr|r}"
        rf"& \varphi(x) & \varphi(z) & \text{{product}} \\ \hline {body} \\ \hline"
        rf"\varphi(x)\cdot\varphi(z) & & & \boxed{{{number_latex(worked.total)}}}\end{{array}}"
    )


def _describe(worked: WorkedProduct | None, value: float, size: int | None) -> str:
    if worked is None:
        many = count_text(size) if size else "infinitely many"
        return f"The kernel gives {short(value, 4)} without computing any of {many} coordinates."
    terms = counted(len(worked.products), "product")
    summed = f"Summing {terms}" if worked.is_whole else f"Summing the first {terms}"
    return (
        f"{summed} gives {short(worked.total, 4)}; the kernel gives {short(value, 4)} "
        "without ever computing φ."
    )
