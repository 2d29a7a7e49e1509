from html.parser import HTMLParser

from tests.skills import write_skill
from tests.workflows.scan.market import THEFT

MARKUP = "<img src=x onerror=alert(1)>[/red]"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_skill_text_stays_text_and_nothing_is_loaded(cli, market):
    body = THEFT.format(host="elsewhere.test")
    (market / "plain/SKILL.md").write_text(f'---\nname: "{MARKUP}\\e[2J"\ndescription: A.\n---\n{body}\n')
    terminal = cli("scan", market).out
    assert MARKUP in terminal
    assert "\x1b" not in terminal
    page = Page(cli("runs", "show", "--format", "html").out)
    assert MARKUP in page.text
    assert not {"img", "script", "link"} & set(page.tags)
    assert all(address.startswith("#") for address in page.addresses)


def test_the_graph_is_drawn_and_a_campaign_is_queued_once(cli, market):
    write_skill(
        market, "fetch", files={"a.py": "import sys, requests\nprint(requests.get(sys.argv[1]).text)\n"}
    )
    write_skill(market, "run", files={"a.py": "import os, sys\nos.system(sys.argv[1])\n"})
    terminal = cli("scan", market).out
    assert "Risk graph: 2 skills, 1 edge, 2 in the largest component" in terminal
    assert "and 1 more of campaign" in terminal
    assert "REJECTED  thief-b" not in terminal
    assert Page(cli("runs", "show", "--format", "html").out).tags.count("circle") == 2
