/**
 * Places the risk graph without a simulation, so that it is instant at any size and the same on every visit.
 * Each tag is a disc of the skills that have it: sources in a column on the left, sinks in one on the right.
 */
import type { Graph, GraphSkill, GraphTag } from "../api/schema";
import { ADMISSIONS } from "../format";

export interface Point {
  x: number;
  y: number;
}

export interface Disc {
  tag: GraphTag;
  /** Where its arrows start or end. */
  port: Point;
  caption: Point;
  /** Where the picked skills in it are named. */
  margin: Point;
  dots: (Point & { skill: GraphSkill })[];
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Room for a caption, as a share of the height. */
const CAPTION_SHARE = 0.05;
/** Keeps the dots of a small graph from filling the screen. */
const LEAST_HEIGHT = 50;

const gravestFirst = (a: GraphSkill, b: GraphSkill) =>
  ADMISSIONS.indexOf(a.admission) - ADMISSIONS.indexOf(b.admission);

function groupsOf(graph: Graph, side: GraphTag["side"]) {
  return graph.tags
    .filter((tag) => tag.side === side)
    .map((tag) => {
      const skills = graph.skills.filter((skill) => skill.tags.includes(tag.name)).sort(gravestFirst);
      return { tag, skills, radius: Math.sqrt(skills.length) + 0.8 };
    })
    .sort((a, b) => b.radius - a.radius);
}

/** `aspect` is the frame's width over its height. A dot's radius is a little under one unit. */
export function layOut(graph: Graph, aspect: number): { discs: Disc[]; width: number; height: number } {
  const [sources, sinks] = [groupsOf(graph, "source"), groupsOf(graph, "sink")];
  // Sinks follow the order of their sources, so that arrows don't cross.
  const fedBy = (sink: GraphTag) =>
    sources.findIndex(({ tag }) =>
      graph.links.some((link) => link.source === tag.name && link.sink === sink.name),
    );
  sinks.sort((a, b) => fedBy(a.tag) - fedBy(b.tag));
  const filled = (groups: typeof sources) => groups.reduce((sum, group) => sum + 2 * group.radius, 0);
  const needed = (groups: typeof sources) =>
    filled(groups) / Math.max(0.2, 1 - CAPTION_SHARE * groups.length);
  const widest = Math.max(...[...sources, ...sinks].map((group) => group.radius), 0);
  const height = Math.max(LEAST_HEIGHT, needed(sources), needed(sinks), (6 * widest) / aspect);
  const width = height * aspect;
  const inset = Math.max(widest, width * 0.23);

  function column(groups: typeof sources, x: number, inward: number): Disc[] {
    const gap = (height - filled(groups)) / groups.length;
    let top = height - gap * 0.65;
    return groups.map(({ tag, skills, radius }) => {
      const [y, caption] = [top - radius, { x, y: top }];
      top -= 2 * radius + gap;
      const dots = skills.map((skill, index) => {
        const [out, angle] = [skills.length > 1 ? Math.sqrt(index + 0.5) : 0, index * GOLDEN_ANGLE];
        return { skill, x: x + out * Math.cos(angle), y: y + out * Math.sin(angle) };
      });
      const side = (way: number) => ({ x: x + way * (radius + 0.5), y });
      return { tag, caption, dots, port: side(inward), margin: side(-inward) };
    });
  }
  return { discs: [...column(sources, inset, 1), ...column(sinks, width - inset, -1)], width, height };
}
