"""The web app for reviewers, and its REST API."""
