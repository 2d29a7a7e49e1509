"""Compares a finished Profile's facts with the skill's claims and purpose, and records that as traits."""

from skillprobe.enrich import (
    claims,
    destinations,
    ends,
    familiar,
    implied,
    mentions,
    offers,
    purposes,
    samples,
)
from skillprobe.extract.prose.purpose import is_security_work
from skillprobe.model.profile import Profile


def enrich(profile: Profile) -> Profile:
    """Marks the profile's facts and flows in place, and returns it."""
    teaches = is_security_work(profile.manifest.description)
    # First, because it changes the context of attack samples, which every later pass reads.
    samples.mark(profile, teaches=teaches)
    samples.mark_upkeep(profile)
    # Sets `declared`, `described` and `own-service`, which the later passes read.
    destinations.mark(profile)
    claims.mark(profile)
    mentions.mark(profile)
    purposes.mark(profile, teaches=teaches)
    ends.mark(profile)
    offers.record(profile)
    ends.mark_asking(profile)
    # Last, so that what only settles the tier changes no trait that a rule reads.
    familiar.mark(profile)
    implied.record(profile)
    return profile
