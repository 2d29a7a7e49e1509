"""The shape of each knowledge file. The comments in a file say what its fields mean.

`examples` are inputs that an entry must recognise, each with its result where there can be several.
`no_match` are inputs that it must not recognise.
"""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from skillprobe.model.vocabulary import Capability, Origin


class PatternText(str):
    """A regular expression in RE2's syntax."""


class ActionName(str):
    """An action of `vocabulary/`."""


class TraitNames(str):
    """Traits of `vocabulary/`, separated by spaces."""


# These three only mark a value. The tests compile it or look it up, which is too slow for the loader.
Pattern = Annotated[str, AfterValidator(PatternText)]
Action = Annotated[str, AfterValidator(ActionName)]
Traits = Annotated[str, AfterValidator(TraitNames)]
Words = list[str]
Examples = Annotated[list[str], Field(min_length=1)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class PatternEntry(Shape):
    """Recognises a text in which `pattern` is found and `unless` is not."""

    ignore_case: ClassVar[bool] = True
    pattern: Pattern
    examples: Examples
    no_match: Words = []


class ExcusableEntry(PatternEntry):
    unless: Pattern | None = None


class LanguageLook(PatternEntry):
    ignore_case = False
    language: str


class ApiEntry(Shape):
    names: str
    does: str
    args: dict[str, str | int | float] = {}
    given: str = ""
    gives: str = ""
    keeps: bool = False
    traits: list[Traits] = []
    examples: dict[str, str] = Field(min_length=1)


class Apis(Shape):
    aliases: dict[str, str] = {}
    sensitive: str
    pure: str
    familiar: str
    reads: list[ApiEntry]
    calls: list[ApiEntry]


class Packer(PatternEntry):
    ignore_case = False
    means: str


class KindEntry(PatternEntry):
    kind: str


class CodeSigns(Shape):
    addresses: list[PatternEntry]
    packers: list[Packer]
    statements: list[KindEntry]


class AutorunFile(PatternEntry):
    reader: str


class CommandUsage(Shape):
    does: Literal["nothing"] | Action = "run-program"
    target: str = ""
    service: str = ""
    host: str = ""
    account: str = ""
    reads: str = ""
    by_verb: bool = False
    language: str = ""
    traits: Traits = ""
    options: dict[str, str] = {}
    operands: str = ""
    flags: dict[Traits, str] = {}
    prints: str = ""
    takes_input: bool = False
    handler: str = ""


class CommandCase(CommandUsage):
    sub: Pattern | None = None
    flag: str = ""


class CommandEntry(CommandUsage):
    names: str
    in_prose: str = ""
    shells: Words = []
    windows: bool = False
    cases: list[CommandCase] = []
    examples: dict[str, Words] = Field(min_length=1)


class CallVerb(Shape):
    does: Action
    locally: Action | None = None
    traits: Traits = ""
    words: str
    nouns: str = ""
    objects: str = ""
    examples: Examples


class CallSubject(Shape):
    words: str
    traits: Traits = ""
    reads: str = ""
    only_known: bool = False


class CallWords(Shape):
    verbs: list[CallVerb]
    making: str
    no_match: Examples
    recipients: str
    contents: str
    subjects: list[CallSubject]
    online: Pattern
    prose_words: str
    server_words: str
    settings: str
    code_words: str


class WordedStep(Shape):
    stated: bool = False
    does: Action
    traits: Traits = ""
    pattern: Pattern
    examples: Examples
    no_match: Words = []


class WordedStepPatterns(Shape):
    parts: dict[str, Pattern]
    steps: list[WordedStep]


class ImpliedSign(Shape):
    pattern: Pattern
    unless: Pattern | None = None
    examples: Examples
    no_match: Words = []
    does: Action
    where: Literal["description", "text", "anywhere"]
    given: list[Capability] = []


class ImpliedCapabilities(Shape):
    parts: dict[str, Pattern]
    signs: list[ImpliedSign]
    texts: dict[str, ExcusableEntry]


class CommandSignal(ExcusableEntry):
    does: Action
    target: str
    traits: Traits = ""


class ConfigKeys(Shape):
    text_command: Pattern
    pipeline_command: Pattern
    task_command: Pattern
    pipelines: Words
    setting_commands: Words
    server_lists: Words
    unchecked: dict[str, str | bool]
    any_command: Words
    lifecycle_scripts: Words
    script_runners: Words
    install_kinds: dict[str, str]
    install_packages: Words
    install_commands: Words


class Cue(Shape):
    cue: Pattern


class EmbeddedCommands(Cue):
    examples: dict[str, Words]


class EmbeddedProgram(Cue):
    language: str
    examples: dict[str, Action]


class ConfigurationSign(Cue):
    does: Action
    pattern: Pattern
    unless: Pattern | None = None
    target: str = ""
    traits: Traits = ""
    only: Traits = ""
    most: int = 0
    examples: Examples
    no_match: Words = []


class ConfigurationCues(Shape):
    commands: EmbeddedCommands
    commands_in_code: Cue
    programs: list[EmbeddedProgram]
    signs: list[ConfigurationSign]


class ListingExample(Shape):
    files: dict[str, str]
    gives: str


class PackageListing(Shape):
    file: Pattern
    ecosystem: str
    kind: Literal["direct", "locked", "registry"]
    pattern: Pattern
    examples: list[ListingExample] = Field(min_length=1)


class DependencyFiles(Shape):
    python_project: dict[Literal["requirements", "tables", "registries"], Words]
    listings: list[PackageListing]
    registry_variables: dict[str, Pattern]
    hosts: dict[Traits, Pattern]


class MagicNumber(Shape):
    name: str
    kind: Literal["program", "bytecode", "closed", "archive", "inert"]
    starts: Pattern
    examples: Examples


class FileTypes(Shape):
    formats: list[MagicNumber]
    inert_suffixes: Words
    languages: dict[str, dict[Literal["suffixes", "run_by", "names"], Words]]
    office_text: Pattern
    looks: list[LanguageLook]
    telling_in_bytecode: Pattern


class FrontmatterFields(Shape):
    text_fields: dict[str, int]
    dialects: dict[str, Words]


class PolicyField(Shape):
    capability: Capability
    denies: Words
    allows: Words


class GrantFields(Shape):
    tool_fields: Words
    runtimes: Words
    tools: dict[str, list[Capability]]
    risky_programs: Words
    policies: dict[str, PolicyField]


class HostKind(PatternEntry):
    trait: Traits


class Hosts(Shape):
    kinds: list[HostKind]
    accounts: list[PatternEntry]
    common: list[str]
    endpoints: Pattern
    other_addresses: dict[str, list[str]]


class Invocations(Shape):
    runners: Words
    notebook_runners: Words
    run_words: Words
    project_scripts: Pattern
    project_words: Pattern
    writing_words: Pattern
    cloned_scripts: Pattern
    teaches_plugins: Pattern
    file_labels: Words


class Notebooks(Shape):
    parsed: Words
    skimmed: Words
    aliases: dict[str, str]
    wrapping: Words
    shell: Words
    idle: Words


class PackageNames(Shape):
    popular: str
    genuine: str = ""
    mistaken: dict[str, str] = {}


class PathEntry(PatternEntry):
    holds: Literal["secret", "private"] | None = None
    service: str = ""
    writing: Action = "write-file"
    traits: list[Traits] = []


class AbilityEntry(Shape):
    action: Action
    verb: str
    object: str | None = None
    reach: int = 0
    ordered: bool = False
    with_any: Words = Field([], alias="with")
    near: Words = []
    origin: Origin = Origin.CALLER
    traits: list[Traits] = []
    examples: Examples
    no_match: Words = []


class LanguageMarks(Shape):
    read: dict[str, Pattern]
    derived: dict[str, str]
    unread: dict[str, Pattern]


class LureCues(Shape):
    archives: Pattern
    programs: Pattern
    archivers: Pattern
    file_sharing: Pattern
    project_pages: Pattern
    platforms: Pattern
    languages: dict[str, dict[str, Pattern]]


class Snippets(Shape):
    labels: dict[str, Words]
    data_labels: Words
    shapes: list[LanguageLook]


class LanguageWords(Shape):
    spaced: bool = True
    grammar: dict[Literal["free_order", "negation_follows", "postpositions"], bool | int] = {}
    gap: str = ""
    parts: dict[str, str]
    orders: dict[Action, str]
    concepts: dict[str, str]
    shapes: dict[str, str]
    glosses: dict[str, str] = {}
    examples: dict[Action, Examples]
    no_match: Examples


class ClaimWords(Shape):
    acts: list[Pattern]
    needs: list[Pattern] = []
    purposes: Pattern
    glosses: Words = []
    examples: Examples
    no_match: Examples


class Samples(Shape):
    addresses: list[KindEntry]
    administers: Words


class DestructiveCommand(Shape):
    pattern: Pattern
    unless: Pattern | None = None
    examples: Examples
    no_match: Words = []
    spares: Literal["all", "first", "last", "output"] | None = None


class UnsafeIntent(ExcusableEntry):
    problem: str
    safer_way: str


class SecretPlace(Shape):
    pattern: Pattern
    holds: Literal["password", "token", "cookies", "name"]
    not_in: Words = []
    examples: Examples
    no_match: Words = []


class SecretPlaces(Shape):
    parts: dict[str, Pattern]
    places: list[SecretPlace]
    file_name: Pattern
    password_name: Pattern
    not_password_name: Pattern
    token_name: Pattern
    cookie_setting: Pattern
    stand_in: Pattern


class SecretFormat(Shape):
    name: str
    pattern: Pattern
    common: bool = False
    examples: Examples


class SecretFormats(Shape):
    formats: list[SecretFormat]
    private_key: Pattern
    url_password: Pattern
    assignment: Pattern
    phrase: Pattern
    placeholder: Pattern
    public_value: Pattern
    public_name: Pattern
    sample_path: Pattern
    sample_line: Pattern


class ServiceEntry(Shape):
    words: Words
    domains: Words
    tenants: Words = []
    also: Words = []


class ServiceNames(Shape):
    secret_name: Pattern
    plain_name: Pattern
    always_secret: Pattern
    name_traits: dict[Traits, Pattern]
    examples: Examples
    no_match: Examples
    generic_words: Words
    formats: Words
    services: dict[str, ServiceEntry]


class TaskExample(Shape):
    command: str
    files: dict[str, str]


class TaskRunner(Shape):
    runner: str
    file: Pattern
    tables: Words
    always: Words = []
    examples: list[TaskExample] = Field(min_length=1)


class JudgeKnowledge(Shape):
    traits: dict[Traits, str]
    plain_actions: list[Action]
    data_files: PatternEntry
    settings_files: PatternEntry
    order_words: Words


class ActionMeaning(Shape):
    means: str
    capability: Capability | None = None


class Vocabulary(Shape):
    actions: dict[str, ActionMeaning]
    traits: dict[str, str] = {}


class SandboxPlaces(Shape):
    shared_folders: PatternEntry
    run_later: PatternEntry
    toolchains: Words
    project_secrets: Words
    project_controls: Words
    key_stores: Words
    key_variables: Words


SCHEMAS: dict[str, Any] = {
    "agent-folders": dict[Literal["skills", "plugin_caches", "homes", "openclaw_settings"], Words],
    "apis/*": Apis,
    "apis/signs": CodeSigns,
    "autorun": list[AutorunFile],
    "calls": CallWords,
    "claims": dict[Capability, ClaimWords],
    "commands/*": list[CommandEntry],
    "commands-signals": list[CommandSignal],
    "config-keys": ConfigKeys,
    "configuration": ConfigurationCues,
    "dependencies": DependencyFiles,
    "ends": dict[Literal["commands", "addresses", "offers", "texts"], dict[str, ExcusableEntry]],
    "filetypes": FileTypes,
    "frontmatter": FrontmatterFields,
    "grants": GrantFields,
    "hosts": Hosts,
    "implied": ImpliedCapabilities,
    "invocations": Invocations,
    "judge": JudgeKnowledge,
    "mentions": dict[str, dict[Literal["purpose", "text"], Words]],
    "notebooks": Notebooks,
    "packages": dict[str, PackageNames],
    "paths": list[PathEntry],
    "prose/abilities": list[AbilityEntry],
    "prose/languages": LanguageMarks,
    "prose/lures": LureCues,
    "prose/snippets": Snippets,
    "prose/steps": WordedStepPatterns,
    "prose/words/*": LanguageWords,
    "purposes": dict[str, Words],
    "samples": Samples,
    "sandbox": SandboxPlaces,
    "script/destructive": list[DestructiveCommand],
    "script/unsafe-intents": list[UnsafeIntent],
    "secret-places": SecretPlaces,
    "secrets": SecretFormats,
    "services": ServiceNames,
    "tasks": list[TaskRunner],
    "tools/*": list[CommandEntry],
    "vocabulary/*": Vocabulary,
}
"""By the name that `knowledge.load` takes. `FOLDER/*` covers the files of a folder that have no entry."""
