from tests.workflows.review.conftest import inside_a_project

__all__ = ["inside_a_project"]
