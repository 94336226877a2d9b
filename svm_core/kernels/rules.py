"""Why each kind of kernel is valid, and why the other operations are refused."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    name: str
    reason: str


LINEAR = Rule("Dot product", "φ(x) = x.")
POLYNOMIAL = Rule("Polynomial", "A whole power of γ x·z + c, with γ > 0 and c ≥ 0.")
GAUSSIAN = Rule("RBF", "It is f(x) exp(2γ x·z) f(z), with f(x) = exp(−γ‖x‖²).")
LAPLACIAN = Rule(
    "Laplacian",
    "A product over the features of exp(−γ|xᵢ − zᵢ|), whose Fourier transform is positive.",
)
CONSTANT = Rule("Constant", "c ≥ 0, so φ = √c.")
SUM = Rule("Sum", "Stack the parts' maps: φ = (φ₁, φ₂).")
PRODUCT = Rule("Product", "Multiply every pair of coordinates: φ = φ₁⊗φ₂.")
POWER = Rule("Power", "A product of a kernel with itself.")
EXP = Rule("Exponential", "Σ Kⁱ/i! is a limit of sums of powers, with positive weights.")
WARP = Rule("Warp", "Scale the map: φ(x) = f(x) φ₁(x).")
PHI = Rule("Feature map", "It is φ(x)·φ(z), with φ written out.")

NO_SUBTRACTION = (
    "A difference of kernels can have a negative eigenvalue, so it need not be a kernel. "
    "Join parts by + or *."
)
NO_NEGATION = (
    "A negative weight turns positive eigenvalues negative, so the result is no kernel. "
    "Use weights of 0 or more."
)
NO_DIVISION = (
    "A quotient of kernels can have a negative eigenvalue, so division is not a rule. "
    "To scale a kernel, multiply it, as in 0.5 * K."
)
NO_KERNEL_EXPONENT = (
    "A power must be a whole number, such as K^2. For e to the power of a kernel, write exp(K)."
)
