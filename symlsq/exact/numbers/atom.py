"""An exact real number that prints short."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

import sympy as sp
from flint import acb, acb_mat, ctx

from symlsq.errors import LimitExceeded
from symlsq.exact.lock import TURN
from symlsq.exact.numbers.balls import START_BITS
from symlsq.exact.numbers.digits import as_float, significant
from symlsq.exact.numbers.proven import CodeInDigits, proven

SHOWN_DIGITS = 12


class Computable(Protocol):
    """A matrix that can give its entries to any precision, or in closed form."""

    @property
    def fingerprint(self) -> Hashable: ...

    @property
    def is_dear(self) -> bool:
        """Whether thousands of digits would take too long to try for."""

    def balls(self) -> acb_mat: ...

    def closed_forms(self, rows: Sequence[int], columns: Sequence[int]) -> list[sp.Expr]: ...


class ExactNumber(CodeInDigits, sp.AtomicExpr):  # type: ignore[misc]
    """A number whose closed form is too long to read, in the manner of SymPy's `CRootOf`.

    `.n(1000)` gives 1,000 proven digits and `.closed_form()` writes the number out.
    """

    is_number = True
    is_real = True
    is_commutative = True

    _matrix: Computable
    _place: tuple[int, int, bool]

    def __new__(cls, matrix: Computable, row: int, column: int, imaginary: bool) -> "ExactNumber":
        self: ExactNumber = super().__new__(cls)
        self._matrix, self._place = matrix, (row, column, imaginary)
        return self

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self._matrix, *self._place)

    def _hashable_content(self) -> tuple[object, ...]:
        return (self._matrix.fingerprint, *self._place)

    @property
    def is_dear(self) -> bool:
        return self._matrix.is_dear

    def ball(self) -> acb:
        row, column, imaginary = self._place
        value = self._matrix.balls()[row, column]
        return acb(value.imag if imaginary else value.real)

    def closed_form(self) -> sp.Expr:
        """The number in radicals and elementary functions. It can run to megabytes."""
        with TURN:
            return proven(self.written_out())

    def written_out(self) -> sp.Expr:
        row, column, imaginary = self._place
        try:
            (value,) = self._matrix.closed_forms([row], [column])
        except LimitExceeded:
            raise LimitExceeded(
                f"the closed form of {self} is too long to write; .n(digits) gives digits"
            ) from None
        value = value.xreplace({atom: atom.written_out() for atom in value.atoms(ExactNumber)})
        return value.as_real_imag()[imaginary] if value.has(sp.I) or imaginary else value

    def in_floats(self, bits: int) -> sp.Expr:
        return as_float(self, bits)

    _eval_evalf = in_floats

    def _direction(self) -> int | None:
        with TURN, ctx.workprec(4 * START_BITS):
            value = self.ball().real
        return None if value.contains(0) else 1 if value > 0 else -1

    def _eval_is_extended_positive(self) -> bool | None:
        return None if (direction := self._direction()) is None else direction > 0

    def _eval_is_extended_negative(self) -> bool | None:
        return None if (direction := self._direction()) is None else direction < 0

    def sort_key(self, order: object = None) -> tuple[object, ...]:
        return self.class_key(), (1, (str(self._hashable_content()),)), sp.S.One.sort_key(), sp.S.One

    def _sympystr(self, printer: object) -> str:
        with TURN:
            return f"Exact(≈{significant(self, SHOWN_DIGITS)})"

    def _latex(self, printer: Any) -> str:
        return rf"\left({{\approx}}{printer._print(self.n(SHOWN_DIGITS))}\right)"

    _sympyrepr = _sympystr
