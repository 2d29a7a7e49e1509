"""Gaps for scripts that a skill runs from its plugin or from beside its folder, and that were not read."""

import re

from skillprobe.extract.ledger import Ledger
from skillprobe.model.bundle import Bundle
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import LIVE, Context
from skillprobe.support.plugin_roots import ROOT_VARIABLE

_FROM_ROOT = re.compile(rf"{ROOT_VARIABLE}/([^$<*{{]+)$")
_UPWARDS = re.compile(r"(?:\$\{[^}]*\}/|\{\w+\}/)?(?:[\w.-]+/)*?((?:\.\./)+[^$<*{]*\.\w+)$")


def find_outside_scripts(bundle: Bundle, ledger: Ledger) -> None:
    for fact in ledger.facts:
        if fact.action != "run-unfamiliar" or fact.context not in LIVE:
            continue
        if found := _FROM_ROOT.match(fact.target):
            if "../" in found[1]:
                reason = f"runs {found[1]}, which lies outside the plugin; audit the folder that holds both"
            elif bundle.root_known:
                continue
            else:
                reason = f"runs {found[1]} from its plugin, which was not read; audit the plugin's folder"
        elif (found := _UPWARDS.match(fact.target)) and found[1].count("../") > _depth(fact):
            reason = f"runs {found[1]}, which lies outside its folder; audit the folder that holds both"
        else:
            continue
        ledger.add_gap(fact.place.file, reason, fact.place.line)


def _depth(fact: Fact) -> int:
    """How far below the top a script's own folder is. A step in a document starts from the top."""
    return fact.place.file.count("/") if fact.context is Context.RUNS else 0
