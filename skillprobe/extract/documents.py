from skillprobe.extract.ledger import Ledger
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Document

_LANGUAGES = {
    "md": "markdown",
    "py": "python",
    "sh": "bash",
    "js": "javascript",
    "mjs": "javascript",
    "cjs": "javascript",
    "ts": "typescript",
    "tsx": "tsx",
    "ps1": "powershell",
    "rb": "ruby",
    "go": "go",
    "bat": "batch",
    "json": "json",
    "yaml": "yaml",
    "yml": "yaml",
    "toml": "toml",
    "html": "html",
}


def read_documents(bundle: Bundle, ledger: Ledger) -> dict[str, Document]:
    """The skill's text files. Records facts and gaps for the others."""
    return {
        path: Document(
            path, data.decode("utf-8", "replace"), _LANGUAGES.get(path.rpartition(".")[2].lower(), "text")
        )
        for path, data in bundle.files.items()
        if path == bundle.manifest or b"\0" not in data
    }
