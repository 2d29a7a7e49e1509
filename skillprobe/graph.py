"""The pipeline as a LangGraph DAG, built from the auditor folders.

LangGraph takes longer to import than most skills take to analyse, so it is imported on first use.
"""

import operator
import os
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, TypedDict

from skillprobe.engine.adjustments import with_severities
from skillprobe.engine.assess import assess, combine
from skillprobe.engine.copies import for_copy
from skillprobe.engine.gates import outside_gates
from skillprobe.engine.library import Auditor, load_library
from skillprobe.engine.precedence import shown_findings
from skillprobe.engine.selectors import Index
from skillprobe.engine.summary import summarise
from skillprobe.engine.veto import verdict_of
from skillprobe.enrich import enrich
from skillprobe.extract.profile import build_profile
from skillprobe.model.assessment import Assessment, AuditOptions, Judge, Progress
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.profile import Profile
from skillprobe.model.report import SkillReport
from skillprobe.model.vocabulary import Verdict

_PROFILE, _VETO = "_profile", "_veto"


@dataclass
class Inspection:
    """One skill's static work. Run it again, with any judge, and that work is not repeated."""

    bundle: Bundle
    index: Index | None = None
    static: dict[str, Assessment] = field(default_factory=dict)

    @property
    def indexed(self) -> Index:
        if self.index is None:
            self.index = Index(enrich(build_profile(self.bundle)))
        return self.index

    @property
    def profile(self) -> Profile:
        return self.indexed.profile


class _State(TypedDict):
    inspections: Sequence[Inspection]
    judge: Judge | None
    notify: Callable[[Progress], None]
    results: Annotated[dict[str, list[Assessment | None]], operator.or_]
    """By auditor, one for each inspection. None where a veto made it skip the skill."""
    reports: list[SkillReport]


class Pipeline:
    def __init__(self, options: AuditOptions) -> None:
        self.options = options
        self.library = load_library(options.auditor_dirs, options.policy_dirs).configured(options.config)
        self._mode = self.library.modes[options.mode]
        self._gates = outside_gates(options)
        self.waits_for = self._plan()
        """Each auditor of this mode, with those that run before it."""
        self._graph: Any = None

    def compile(self) -> None:
        """Imports LangGraph and builds the DAG, which the first run otherwise does."""
        self._graph = self._graph or self._build()

    def analyse(self, inspection: Inspection) -> None:
        """Fills in the static work that a run would do, without the DAG. It fails where a run would."""
        results: dict[str, Assessment] = {}
        stages = TopologicalSorter(self.waits_for)
        stages.prepare()
        while (ready := stages.get_ready()) and not self._stops_at(results):
            results |= {name: self._static(self.library.auditors[name], inspection) for name in ready}
            stages.done(*ready)
        inspection.static = results
        # A run repeats this, outside the caller's time limit, so a skill that stalls it must do so here.
        summarise(inspection.bundle, inspection.profile, results, self.library)

    def run(
        self,
        skill: Bundle | Inspection,
        judge: Judge | None = None,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> SkillReport:
        return self.run_many([skill], judge, on_progress)[0]

    def run_many(
        self,
        skills: Sequence[Bundle | Inspection],
        judge: Judge | None = None,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> list[SkillReport]:
        """Several skills, each on its own, in one pass of the DAG: a pass costs as much as a small skill."""
        from langsmith import tracing_context

        self.compile()
        inspections = [skill if isinstance(skill, Inspection) else Inspection(skill) for skill in skills]
        notify = on_progress or (lambda _: None)
        state = _State(inspections=inspections, judge=judge, notify=notify, results={}, reports=[])
        # These ask for a tracer that no longer exists. All that they still do is make LangGraph raise.
        for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
            os.environ.pop(name, None)
        # LangSmith's variables would otherwise send every skill's text to a third party.
        with tracing_context(enabled=False):
            reports: list[SkillReport] = self._graph.invoke(state)["reports"]
        return reports

    def _plan(self) -> Mapping[str, list[str]]:
        auditors = self.library.auditors
        stages = [list(stage) for stage in self._mode.stages]
        listed = {name for mode in self.library.modes.values() for stage in mode.stages for name in stage}
        stages[-1] += [
            n for n, a in auditors.items() if n not in listed and self.options.mode in a.spec.joins
        ]
        running = {name for stage in stages for name in stage}
        if unknown := {*running, *(name for a in auditors.values() for name in a.spec.after)} - set(auditors):
            raise SkillProbeError(f"an auditor.yaml names {min(unknown)!r}, which is no auditor")
        plan = {
            name: sorted({*before, *running.intersection(auditors[name].spec.after)})
            for before, stage in zip([[], *stages], stages, strict=False)
            for name in stage
        }
        try:
            TopologicalSorter(plan).prepare()
        except CycleError as error:
            raise SkillProbeError(f"auditors wait for each other: {' > '.join(error.args[1])}") from None
        return plan

    def _build(self) -> Any:
        from langgraph.graph import END, START, StateGraph

        graph = StateGraph(_State)
        graph.add_node(_PROFILE, self._profile)
        graph.add_node(_VETO, self._veto)
        graph.add_edge(START, _PROFILE)
        for name in self.waits_for:
            graph.add_node(name, self._node(self.library.auditors[name]))
        for name, before in self.waits_for.items():
            graph.add_edge(before or _PROFILE, name)
        graph.add_edge(list(self.waits_for), _VETO)
        graph.add_edge(_VETO, END)
        return graph.compile()

    @staticmethod
    def _profile(state: _State) -> None:
        for inspection in state["inspections"]:
            _ = inspection.indexed

    def _node(self, auditor: Auditor) -> Any:
        def audit(state: _State) -> dict[str, Any]:
            results = [self._audit(auditor, state, number) for number in range(len(state["inspections"]))]
            return {"results": {auditor.name: results}}

        return audit

    def _audit(self, auditor: Auditor, state: _State, number: int) -> Assessment | None:
        notify, inspection = state["notify"], state["inspections"][number]
        if self._stops_at(_results_for(state, number)):
            notify(Progress(auditor.name, "skipped"))
            return None
        notify(Progress(auditor.name, "started"))
        started = time.monotonic()
        if auditor.name not in inspection.static:
            inspection.static[auditor.name] = self._static(auditor, inspection)
        result = inspection.static[auditor.name]
        if (judge := state["judge"]) is not None and not judge.one_call:
            result = self._judged(judge, inspection, {auditor.name: result}, self.waits_for)[auditor.name]
        usage = result.judged.usage if result.judged else None
        findings = shown_findings(result.findings, self.library)
        notify(Progress(auditor.name, "finished", findings, time.monotonic() - started, usage))
        return result

    def _judged(
        self, judge: Judge, inspection: Inspection, static: Mapping[str, Assessment], panel: Collection[str]
    ) -> dict[str, Assessment]:
        briefs = [self.library.brief(self.library.auditors[name]) for name in self.waits_for if name in panel]
        leads = {
            name: replace(result, findings=shown_findings(result.findings, self.library))
            for name, result in static.items()
        }
        added = judge.review(briefs, inspection.profile, leads)
        return {name: combine(result, added[name]) for name, result in static.items()}

    def _stops_at(self, results: Mapping[str, Assessment]) -> bool:
        findings = (finding for result in results.values() for finding in result.findings)
        return (
            self._mode.stop_at_veto
            and verdict_of(with_severities(findings, self.library.severities)) is Verdict.REJECTED
        )

    def _static(self, auditor: Auditor, inspection: Inspection) -> Assessment:
        if not (auditor.spec.outside_gates and self._gates):
            return assess(auditor, self.library, inspection.indexed)
        with ThreadPoolExecutor(len(self._gates)) as pool:
            pending = [pool.submit(gate, inspection.bundle, inspection.profile) for gate in self._gates]
            result = assess(auditor, self.library, inspection.indexed)
            for gate in pending:
                result = combine(result, gate.result())
        return result

    def _veto(self, state: _State) -> dict[str, Any]:
        reports = []
        for number, inspection in enumerate(state["inspections"]):
            bundle, results = inspection.bundle, _results_for(state, number)
            if (judge := state["judge"]) is not None and judge.one_call:
                results = self._judged(judge, inspection, results, results)
            report = summarise(bundle, inspection.profile, results, self.library)
            reports.append(for_copy(report, bundle))
        return {"reports": reports}


def _results_for(state: _State, number: int) -> dict[str, Assessment]:
    return {name: result for name, results in state["results"].items() if (result := results[number])}
