from tests.ingest.conftest import repository, site
from tests.review.conftest import project

__all__ = ["project", "repository", "site"]
