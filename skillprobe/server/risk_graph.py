"""A catalogue's risk graph. Every figure counts distinct contents, so all agree with its list of skills."""

from skillprobe.engine.risk_graph import GraphBuilder
from skillprobe.server.admission import Admissions
from skillprobe.server.schemas import Graph, GraphLink, GraphSkill, GraphTag


def risk_graph(admissions: Admissions) -> Graph:
    listings, links = admissions.catalogue.listings.values(), admissions.catalogue.links
    builder = GraphBuilder(links)
    for each in listings:
        builder.add_node(each.report.open_tags, each.entry)
    detail = builder.build()
    clusters = detail.clusters
    partners = {
        cluster.tags: sum(
            other.skills - (at == here)
            for at, other in enumerate(clusters)
            if at in cluster.feeds or here in other.feeds
        )
        for here, cluster in enumerate(clusters)
    }
    linked = {tag for link in links for tag in (link.source, link.sink)}
    skills = [
        GraphSkill(
            sha256=each.entry.sha256,
            name=each.entry.name,
            verdict=each.entry.verdict,
            admission=admissions.of(each.entry.sha256).admission,
            tags=tags,
            partners=partners[tags],
        )
        for each in listings
        if (tags := tuple(tag for tag in each.report.open_tags if tag in linked)) in partners
    ]
    used = {tag for tags in partners for tag in tags}
    sources = {link.source for link in links}
    return Graph(
        size=detail.figures,
        tags=[GraphTag(name=tag, side="source" if tag in sources else "sink") for tag in sorted(used)],
        links=[GraphLink(**link._asdict()) for link in links if {link.source, link.sink} <= used],
        skills=sorted(skills, key=lambda skill: -skill.partners),
    )
