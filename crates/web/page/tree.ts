// The tree of a search at one step. It grows from the left, and from the right for a search from the goal.

import { svg } from "./dom";
import { label } from "./picture";
import type { Path, Recording, TreeNode } from "./protocol";
import { isFile } from "./setup";

const MARGIN = 12;
/** The room that a label needs, in pixels. */
const LINE = 21;
const LETTER = 6.7;

/** In the order in which they are painted. */
const ROLES = ["dropped", "expanded", "waiting", "fresh", "trail", "current"] as const;
type Role = (typeof ROLES)[number];

interface Spot {
  node: TreeNode;
  parent?: Spot;
  role: Role;
  depth: number;
  /** Its subtree has so many rows, from `top` on, of which its children have `taken` some so far. */
  rows: number;
  top: number;
  taken: number;
  x: number;
  y: number;
}

/** The nodes to show at a step, with the children that it generates. Parents come first. */
function spotsAt({ nodes, steps, holds_path }: Recording, now: number): Map<number, Spot> {
  const current = steps[now]?.node;
  const spots = new Map<number, Spot>();
  for (const [index, node] of nodes.entries()) {
    if (node.born > now + 1) break;
    if (node.born > now && node.parent !== current) continue;
    // Iterative deepening forgets its tree at each round.
    if (holds_path && node.parent === null) spots.clear();
    let role: Role = "waiting";
    if (node.born > now) role = "fresh";
    else if (node.left !== null && node.left <= now) {
      role = steps[node.left]?.node === index ? "expanded" : "dropped";
    }
    const parent = spots.get(node.parent ?? -1);
    const depth = parent ? parent.depth + 1 : 0;
    spots.set(index, { node, parent, role, depth, rows: 0, top: 0, taken: 0, x: 0, y: 0 });
  }
  return spots;
}

/** Gives each leaf a row, and puts a parent in the middle of its children. It counts the rows. */
function arrange(spots: Spot[]): number {
  for (const spot of spots.toReversed()) {
    spot.rows ||= 1;
    if (spot.parent) spot.parent.rows += spot.rows;
  }
  const forest = { top: 0, taken: 0 };
  for (const spot of spots) {
    const above = spot.parent ?? forest;
    spot.top = above.top + above.taken;
    above.taken += spot.rows;
  }
  return forest.taken;
}

/** Marks the way to the state being expanded, or at the end as much of the `path` as was recorded. */
function markTrail(spots: Map<number, Spot>, current?: number, path?: Path | null): void {
  let tip = spots.get(current ?? -1);
  if (tip) {
    tip.role = "current";
    for (tip = tip.parent; tip; tip = tip.parent) tip.role = "trail";
  }
  for (const spot of spots.values()) {
    const onPath = path?.pictures.at(spot.node.from_goal ? -1 - spot.depth : spot.depth);
    const follows = spot.parent === undefined || spot.parent.role === "trail";
    if (onPath === spot.node.picture && follows && spot.role !== "dropped") spot.role = "trail";
  }
}

/** The labels, if they fit in so many pixels. A name can be cut short, but a screen or a board cannot. */
function labelsOf(puzzle: string, spots: Spot[], room: number): string[] {
  const letters = Math.floor((room - 4) / LETTER);
  const texts = spots.map((spot) => label(puzzle, spot.node.picture));
  const longest = Math.max(...texts.map((text) => text.length));
  const canCut = isFile(puzzle) && letters >= 6 && longest <= 2.5 * letters;
  if (longest > letters && !canCut) return [];
  return texts.map((text) => (text.length > letters ? `${text.slice(0, letters - 1)}…` : text));
}

/** Draws step `now` into `canvas`. With `end` it draws the last step, and the path that was found. */
export function drawTree(
  canvas: SVGElement,
  puzzle: string,
  recording: Recording,
  now: number,
  end?: { path?: Path | null },
): void {
  const all = spotsAt(recording, now);
  markTrail(all, end ? undefined : recording.steps[now]?.node, end?.path);
  const sides = [false, true]
    .map((fromGoal) => [...all.values()].filter((spot) => spot.node.from_goal === fromGoal))
    .filter((side) => side.length > 0);
  const width = canvas.clientWidth / sides.length - 2 * MARGIN;
  const height = canvas.clientHeight - MARGIN;
  const edges = new Map<Role, string>();
  const dots = new Map<Role, string>();
  const labels: SVGElement[] = [];
  let crowd = 0;
  for (const side of sides) {
    const rows = arrange(side);
    const depth = Math.max(...side.map((spot) => spot.depth));
    const texts = rows * LINE <= height ? labelsOf(puzzle, side, width / (depth + 1)) : [];
    const column = Math.min(width / (texts.length > 0 ? depth + 1 : Math.max(depth, 1)), 150);
    const inset = MARGIN + (texts.length > 0 ? column / 2 : 0);
    const row = Math.min(height / rows, 48);
    crowd = Math.max(crowd, rows / height, depth / width);
    for (const [index, spot] of side.entries()) {
      const { node, parent, role } = spot;
      const along = inset + spot.depth * column;
      const across = (spot.top + (spot.rows - rows) / 2) * row;
      spot.x = Math.round(node.from_goal ? canvas.clientWidth - along : along);
      spot.y = Math.round(10 * (canvas.clientHeight / 2 + 4 + across)) / 10;
      const text = texts[index];
      const { x, y } = spot;
      dots.set(role, `${dots.get(role) ?? ""}M${x} ${y}h0`);
      if (text) labels.push(svg("text", { class: role, x, y: y - 8 }, text));
      if (parent) {
        const middle = (parent.x + x) / 2;
        const curve = `M${parent.x} ${parent.y}C${middle} ${parent.y} ${middle} ${y} ${x} ${y}`;
        edges.set(role, (edges.get(role) ?? "") + curve);
      }
    }
  }
  const paths = (kind: string, outlines: Map<Role, string>): SVGElement[] =>
    ROLES.map((role) => svg("path", { class: `${kind} ${role}`, d: outlines.get(role) ?? "" }));
  canvas.style.setProperty("--dot", `${Math.max(1.6, Math.min(7, 0.9 / crowd)).toFixed(1)}px`);
  canvas.style.setProperty("--edge", crowd > 0.5 ? "0.55px" : "1px");
  canvas.replaceChildren(...paths("edge", edges), ...paths("dot", dots), ...labels);
}
