/** Draws the risk graph with Sigma. It has an edge for each tag and policy, never for each pair of skills. */
import Graphology from "graphology";
import Sigma from "sigma";
import type { NodeHoverDrawingFunction } from "sigma/rendering";
import type { Graph } from "../api/schema";
import { spaced } from "../format";
import { layOut } from "./layout";

const FILLS = { approved: "good-fill", conditional: "warn-fill", rejected: "bad-fill" };
const FEW_SKILLS = 80;

export interface Focus {
  picked: string[];
  /** Skills that pass the page's filters. The rest fade. */
  shown: Set<string>;
}

function build(data: Graph): Graphology {
  const graph = new Graphology({ multi: true });
  const places = layOut(data);
  const size = Math.max(1.5, Math.min(7, 110 / Math.sqrt(data.skills.length)));
  for (const tag of data.tags) {
    const fill = tag.side === "source" ? "accent" : "text";
    graph.addNode(tag.name, { ...places.get(tag.name), label: spaced(tag.name), size: 9, fill, tag: true });
  }
  for (const link of data.links)
    graph.addEdge(link.source, link.sink, { type: "arrow", size: 2, policy: true });
  for (const skill of data.skills) {
    graph.addNode(skill.sha256, {
      ...places.get(skill.sha256),
      label: skill.name,
      size,
      fill: FILLS[skill.verdict],
    });
    for (const tag of skill.tags) graph.addEdge(skill.sha256, tag, { size: 1 });
  }
  return graph;
}

export function draw(
  container: HTMLElement,
  data: Graph,
  focus: () => Focus,
  onClick: (node: string, isTag: boolean) => void,
) {
  const graph = build(data);
  const colours = new Map<string, string>();
  let hovered = "";

  /** WebGL needs a colour's value, and only the browser can resolve light-dark(). */
  function colour(name: string): string {
    if (!colours.has(name)) {
      container.style.color = `var(--${name})`;
      colours.set(name, getComputedStyle(container).color);
    }
    return colours.get(name) ?? "";
  }

  const drawLabel: NodeHoverDrawingFunction = (context, { x, y, size, label }) => {
    if (!label) return;
    context.font = `600 12px ${getComputedStyle(container).fontFamily}`;
    [context.strokeStyle, context.fillStyle, context.lineWidth, context.lineJoin] = [
      colour("panel"),
      colour("text"),
      5,
      "round",
    ];
    context.strokeText(label, x + size + 5, y + 4);
    context.fillText(label, x + size + 5, y + 4);
  };

  const isActive = (node: string) => node === hovered || focus().picked.includes(node);
  const sigma = new Sigma(graph, container, {
    zIndex: true,
    stagePadding: 60,
    minCameraRatio: 0.05,
    maxCameraRatio: 2,
    labelRenderedSizeThreshold: 10,
    defaultDrawNodeLabel: drawLabel,
    defaultDrawNodeHover: drawLabel,
    nodeReducer(node, attributes) {
      const drawn = { ...attributes, color: colour(attributes.fill) };
      if (attributes.tag) return { ...drawn, forceLabel: true, zIndex: 2 };
      if (focus().picked.includes(node)) return { ...drawn, size: 8, highlighted: true, zIndex: 1 };
      return focus().shown.has(node) ? drawn : { ...drawn, color: colour("line") };
    },
    edgeReducer(edge, attributes) {
      if (attributes.policy) return { ...attributes, color: colour("line-strong") };
      if (isActive(graph.source(edge)))
        return { ...attributes, color: colour("accent"), size: 1.5, zIndex: 1 };
      // Thousands of edges at once show nothing, so at size they appear for the tag under the pointer.
      return {
        ...attributes,
        color: colour("line"),
        hidden: data.skills.length > FEW_SKILLS && graph.target(edge) !== hovered,
      };
    },
  });

  function hover(node: string): void {
    hovered = node;
    container.style.cursor = node ? "pointer" : "";
    sigma.scheduleRefresh();
  }
  sigma.on("enterNode", ({ node }) => hover(node));
  sigma.on("leaveNode", () => hover(""));
  sigma.on("clickNode", ({ node }) => onClick(node, graph.getNodeAttribute(node, "tag") === true));

  return {
    camera: sigma.getCamera(),
    close: () => sigma.kill(),
    redraw(): void {
      colours.clear();
      sigma.scheduleRefresh();
    },
  };
}
