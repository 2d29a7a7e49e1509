"""Every limit on what is read from a skill. Whatever lies past one is a gap, never a pass."""

MAX_EMBEDDING_DEPTH = 8
"""Layers of code within code: a command in a string, in base64, in a fence."""

MAX_VALUE_CHARACTERS = 200_000
"""The longest string that the analysis builds by joining constants."""

MAX_VALUE_SOURCES = 24
"""How many sources of one action a value remembers."""

MAX_FACTS = 100_000
"""Facts, and flows, in one skill."""

MAX_SHELL_STEPS = 50_000
"""Shell commands evaluated in one skill, each round of a loop and each call of a function counted."""

MAX_SHELL_CHARACTERS = 400_000
"""One shell script. Of a longer one only both ends are read."""

MAX_SHELL_CALL_DEPTH = 12
"""Shell functions that call each other."""

MAX_CODE_STEPS = 1_000_000
"""Expressions and statements evaluated in one skill's Python, JavaScript, Ruby and Go."""

MAX_PATTERN_STATEMENTS = 50_000
"""Statements in one file of a language that has no grammar here."""

MAX_REMARKS = 200
"""Comments that speak to the agent, in one file."""

MAX_CONFIGURATION_TABLES = 20_000
"""Entries searched for commands in one configuration file."""

MAX_PROSE_BLOCKS = 400_000
"""Paragraphs, list items and other blocks of text in one skill."""

MAX_SENTENCES = 10_000
"""Sentences with a telling word in one skill, and again those weighed. Real ones have a few thousand."""

MAX_MODEL_PARTS = 64
"""Parts of one skill that a model is shown for one auditor."""

MAX_FILES = 10_000
"""Files in one skill, with the members of its archives."""

MAX_FILE_BYTES = 50 << 20
"""One file."""

MAX_SKILL_BYTES = 128 << 20
"""All the files of one skill, with the members of its archives."""

MAX_ENTRIES = 200_000
"""Names in one skill's folder, one archive or one repository."""

MAX_ARCHIVE_BYTES = 256 << 20
"""One archive, download or clone, both packed and unpacked."""

MAX_ARCHIVE_DEPTH = 8
"""Archives within archives, in a skill."""

MAX_FOLDER_DEPTH = 100
"""Folders within folders that are searched for skills and plugins."""

MAX_CATALOGUE_BYTES = 16 << 20
"""A marketplace.json."""

MAX_LINK_HOPS = 40
"""Links followed to reach one file within a skill."""

MAX_FRONTMATTER_BYTES = 256 << 10
"""SKILL.md's frontmatter."""

MAX_FRONTMATTER_DEPTH = 32
"""Lists and tables within each other in the frontmatter."""

MAX_FRONTMATTER_NODES = 50_000
"""Values in the frontmatter, with every alias written out."""

MAX_FRONTMATTER_REPEATS = 100
"""Keys that the frontmatter gives a second time."""

MAX_SECRETS = 5_000
"""Literal secrets in one skill."""

MAX_SECRET_CANDIDATES = 100_000
"""Places in one skill that are looked at as possible secrets."""

MAX_DEPENDENCIES = 30_000
"""Entries in one skill's manifests and lock files."""

MAX_TOML_BYTES = 1 << 20
"""A manifest of packages in TOML. Lock files are read another way."""

MAX_GATE_OUTPUT_BYTES = 64 << 20
"""What an outside tool may report on one skill."""

MAX_MODEL_OUTPUT_BYTES = 4 << 20
"""What a program that is asked as a model may print in one call."""

MAX_FETCH_SECONDS = 300
"""One download or clone."""

MAX_REDIRECTS = 5
"""Redirects on the way to one download."""

MAX_RETRIES = 5
"""Further tries after a server says that it is busy."""

MAX_WAIT_SECONDS = 120
"""The longest wait for a rate limit to lift."""


def in_mib(size: int) -> str:
    return f"{size >> 20} MiB"
