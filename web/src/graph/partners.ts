import type { Graph, GraphLink, GraphSkill } from "../api/schema";

/** The tags at the far end of every policy that one of the skills takes part in. */
export function partnerTags(graph: Graph, skills: GraphSkill[]): Set<string> {
  const own = new Set(skills.flatMap((skill) => skill.tags));
  return new Set(
    graph.links.flatMap(({ source, sink }) => [
      ...(own.has(source) ? [sink] : []),
      ...(own.has(sink) ? [source] : []),
    ]),
  );
}

/** Whether a policy leads from one of the skills to another; for a single skill, to or from it. */
export function joins(link: GraphLink, skills: GraphSkill[]): boolean {
  const having = (tag: string) => skills.filter((skill) => skill.tags.includes(tag));
  const [from, into] = [having(link.source), having(link.sink)];
  if (skills.length === 1) return from.length + into.length > 0;
  return from.some((source) => into.some((sink) => sink !== source));
}
