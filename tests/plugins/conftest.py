from tests.ingest.conftest import repository, site
from tests.workflows.review.conftest import project

__all__ = ["project", "repository", "site"]
