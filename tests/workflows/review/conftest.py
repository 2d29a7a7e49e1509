import pytest


@pytest.fixture(autouse=True)
def inside_a_project(project):
    return project
