/** Draws the risk graph with Sigma. It has an arrow for each policy, never for each pair of skills. */
import Graphology from "graphology";
import Sigma from "sigma";
import type { EdgeLabelDrawingFunction, NodeHoverDrawingFunction } from "sigma/rendering";
import type { Graph, GraphSkill, GraphTag } from "../api/schema";
import { count, spaced } from "../format";
import { layOut } from "./layout";
import { joins } from "./partners";

const FILLS = { admit: "good-fill", hold: "warn-fill", refuse: "bad-fill" };
const DOT_RADIUS = 0.76;
const MOST_NAMED = 3;
const LINE_PIXELS = 14;
const NARROW_PIXELS = 600;

export interface Focus {
  picked: GraphSkill[];
  /** Skills that pass the page's filters. The rest fade. */
  shown: Set<string>;
}

function build(data: Graph, container: HTMLElement) {
  const graph = new Graphology({ multi: true });
  const { discs, width, height } = layOut(data, container.clientWidth / container.clientHeight);
  const pixel = height / container.clientHeight;
  for (const { tag, port, caption, margin, dots } of discs) {
    const label = `${spaced(tag.name)} · ${count(dots.length)}`;
    graph.addNode(tag.name, { ...port, size: 3 * pixel, tag: tag.name });
    graph.addNode(`${tag.name} caption`, { ...caption, size: pixel / 100, label, forceLabel: true });
    graph.addNode(`${tag.name} names`, {
      ...margin,
      size: pixel / 100,
      label: tag.name,
      forceLabel: true,
      namesFor: tag,
    });
    // A skill with several tags is a dot in the disc of each.
    for (const { skill, x, y } of dots)
      graph.addNode(`${tag.name} ${skill.sha256}`, { x, y, size: DOT_RADIUS, label: skill.name, skill });
  }
  for (const link of data.links) {
    const label = spaced(link.policy);
    graph.addEdge(link.source, link.sink, {
      type: "arrow",
      size: 2.5 * pixel,
      label,
      forceLabel: true,
      link,
    });
  }
  return { graph, width, height };
}

export function draw(
  container: HTMLElement,
  data: Graph,
  focus: () => Focus,
  onClick: (kind: "skill" | "tag", key: string) => void,
) {
  const { graph, width, height } = build(data, container);
  const colours = new Map<string, string>();

  /** WebGL needs a colour's value, and only the browser can resolve light-dark(). */
  function colour(name: string): string {
    if (!colours.has(name)) {
      container.style.color = `var(--${name})`;
      colours.set(name, getComputedStyle(container).color);
    }
    return colours.get(name) ?? "";
  }

  function write(
    context: CanvasRenderingContext2D,
    text: string,
    x: number,
    y: number,
    ink: string,
    textAlign = "center",
  ): void {
    context.font = `${ink === "muted" ? 400 : 600} 12px ${getComputedStyle(container).fontFamily}`;
    Object.assign(context, { strokeStyle: colour("panel"), fillStyle: colour(ink) });
    Object.assign(context, { lineWidth: 5, lineJoin: "round", textAlign });
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }

  function namePicked(context: CanvasRenderingContext2D, tag: GraphTag, x: number, y: number): void {
    const all = focus()
      .picked.filter((skill) => skill.tags.includes(tag.name))
      .map((skill) => skill.name);
    const names = all.length > MOST_NAMED ? [`${count(all.length)} picked`] : all;
    const top = y + 4 - (LINE_PIXELS * (names.length - 1)) / 2;
    names.forEach((name, row) =>
      write(context, name, x, top + row * LINE_PIXELS, "accent", tag.side === "source" ? "right" : "left"),
    );
  }

  const drawCaption: NodeHoverDrawingFunction = (context, { x, y, size, label, skill, namesFor }) => {
    if (namesFor) namePicked(context, namesFor, x, y);
    else if (label && skill) write(context, label, x, y + size + 13, "text");
    else if (label) write(context, label, x, y - 4, "text");
  };

  const drawPolicy: EdgeLabelDrawingFunction = (context, { label, color }, from, to) => {
    const along = (axis: "x" | "y") => from[axis] + (to[axis] - from[axis]) * 0.6;
    if (label)
      write(context, label, along("x"), along("y") + 4, color === colour("accent") ? "accent" : "muted");
  };

  const sigma = new Sigma(graph, container, {
    zIndex: true,
    stagePadding: 8,
    minCameraRatio: 0.05,
    maxCameraRatio: 2,
    // Dots shrink with the frame, so that they never overlap.
    itemSizesReference: "positions",
    renderEdgeLabels: container.clientWidth > NARROW_PIXELS,
    labelRenderedSizeThreshold: 12,
    defaultDrawNodeLabel: drawCaption,
    defaultDrawNodeHover: drawCaption,
    defaultDrawEdgeLabel: drawPolicy,
    nodeReducer(_, attributes) {
      const [{ picked, shown }, skill] = [focus(), attributes.skill as GraphSkill | undefined];
      if (!skill) return { ...attributes, color: colour(attributes.tag ? "line-strong" : "panel") };
      if (picked.includes(skill))
        return { ...attributes, color: colour("accent"), size: DOT_RADIUS * 1.3, zIndex: 1 };
      return { ...attributes, color: colour(shown.has(skill.sha256) ? FILLS[skill.admission] : "line") };
    },
    edgeReducer(_, attributes) {
      const { picked } = focus();
      if (joins(attributes.link, picked)) return { ...attributes, color: colour("accent"), zIndex: 1 };
      return { ...attributes, color: colour(picked.length ? "line" : "line-strong") };
    },
  });
  sigma.setCustomBBox({ x: [0, width], y: [0, height] }).refresh();

  sigma.on("enterNode", () => (container.style.cursor = "pointer"));
  sigma.on("leaveNode", () => (container.style.cursor = ""));
  sigma.on("clickNode", ({ node }) => {
    const { skill, tag } = graph.getNodeAttributes(node);
    if (skill) onClick("skill", skill.sha256);
    else if (tag) onClick("tag", tag);
  });

  return {
    camera: sigma.getCamera(),
    close: () => sigma.kill(),
    redraw(): void {
      colours.clear();
      sigma.scheduleRefresh();
    },
  };
}
