/**
 * Places the risk graph without a simulation, so that it is instant at any size and the same on every visit.
 * Tags stand on a ring around the sources. Skills with the same tags form one disc, near those tags.
 */
import type { Graph, GraphSkill } from "../api/schema";
import { VERDICTS } from "../format";

export interface Point {
  x: number;
  y: number;
}
interface Disc extends Point {
  radius: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const GAP = 1.6;

const polar = (centre: Point, radius: number, angle: number): Point => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
});
const mean = (points: Point[], axis: keyof Point) =>
  points.reduce((sum, p) => sum + p[axis], 0) / (points.length || 1);

/** The free spot nearest to where a disc belongs, found along a spiral. */
function settle(wanted: Point, radius: number, taken: Disc[]): Disc {
  for (let step = 0; ; step++) {
    const spot = polar(wanted, Math.sqrt(step) * 1.2, step * GOLDEN_ANGLE);
    if (taken.every((d) => Math.hypot(d.x - spot.x, d.y - spot.y) >= d.radius + radius + GAP))
      return { ...spot, radius };
  }
}

/** Positions by tag name and by skill hash. */
export function layOut(graph: Graph): Map<string, Point> {
  const places = new Map<string, Point>();
  const reach = Math.sqrt(graph.skills.length) * 1.9 + 12;
  const taken: Disc[] = [];
  for (const [side, share] of [
    ["source", 0.3],
    ["sink", 1],
  ] as const) {
    const tags = graph.tags.filter((tag) => tag.side === side);
    tags.forEach((tag, index) => {
      const place = polar({ x: 0, y: 0 }, reach * share, Math.PI / 2 + (2 * Math.PI * index) / tags.length);
      places.set(tag.name, place);
      // Each tag keeps a strip clear for its label.
      for (const along of [0, 0.1, 0.2, 0.3])
        taken.push({ x: place.x + reach * along, y: place.y, radius: reach * 0.05 });
    });
  }
  const byVerdict = (a: GraphSkill, b: GraphSkill) =>
    VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict);
  const groups = [...Map.groupBy(graph.skills, (skill) => skill.tags.join()).values()];
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    const anchors = (group[0]?.tags ?? []).flatMap((tag) => places.get(tag) ?? []);
    const disc = settle({ x: mean(anchors, "x"), y: mean(anchors, "y") }, Math.sqrt(group.length), taken);
    taken.push(disc);
    group
      .sort(byVerdict)
      .forEach((skill, index) =>
        places.set(skill.sha256, polar(disc, Math.sqrt(index + 0.5), index * GOLDEN_ANGLE)),
      );
  }
  return places;
}
