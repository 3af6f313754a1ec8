"""The result of `check`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from symlsq.api.result import Result
from symlsq.core.solution import Solution
from symlsq.explain.steps import Options, Step
from symlsq.explain.telling import Telling
from symlsq.render.output import document

if TYPE_CHECKING:
    from symlsq.check import verdict as judged


class Diagnosis(NamedTuple):
    """A mistake that, made on this problem, gives the answer that was checked."""

    code: str
    message: str


class Verdict(Result):
    """True if the answer is exact or rightly rounded."""

    _verdict: "judged.Verdict"
    _about: Solution | None

    @property
    def status(self) -> str:
        """One of "exact", "rounded", "incomplete" and "wrong"."""
        return self._verdict.status

    def __bool__(self) -> bool:
        return self._verdict.is_right

    @property
    def diagnoses(self) -> tuple[Diagnosis, ...]:
        return self._messages("en")[len(self._verdict.evidence) :]

    def _messages(self, lang: str) -> tuple[Diagnosis, ...]:
        """The evidence, then the diagnoses."""
        _, *findings = self._story(Options())
        return tuple(
            Diagnosis(str(found.kind), " ".join(document("text", lang).write([found]).split()))
            for found in findings
        )

    def _story(self, options: Options) -> Iterable[Step]:
        from symlsq.explain.reports import verdict_story

        return verdict_story(self._verdict, Telling(self._about, options) if self._about else None)

    def _record(self) -> dict[str, Any]:
        messages, count = [message._asdict() for message in self._messages("en")], len(self._verdict.evidence)
        return {"status": self.status, "evidence": messages[:count], "diagnoses": messages[count:]}
