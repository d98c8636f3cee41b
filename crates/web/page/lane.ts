// One strategy's column: its answer, one step of its search, and its path.

import { count, counted, find, fromTemplate, html, paragraphs } from "./dom";
import { blame, forgive } from "./errors";
import { LIMITS, Slot } from "./jobs";
import { label, picture } from "./picture";
import type { Answer, Answered, Entry, Job, Message, Recorded, TreeNode } from "./protocol";
import { replay } from "./replay";
import { drawTree } from "./tree";

const PROMISES: Record<string, string> = {
  "known-wrong": "known to be wrong",
  unchecked: "unchecked",
  "fewest-moves": "counts moves, not costs",
  path: "promises only a path",
  optimal: "optimal",
};

const ENDINGS: Record<string, string> = {
  unsolvable: "Unsolvable",
  "time-limit": `Stopped at ${LIMITS.seconds} s`,
  "memory-limit": `Stopped at ${LIMITS.mebibytes} MiB`,
};

/** A picture of more characters is too large for a row of the frontier. */
const SMALL_PICTURE = 50;

export class Lane {
  readonly root = fromTemplate("lane");
  readonly select = find<HTMLSelectElement>(this.root, "select");
  answered?: Answered;
  private recorded?: Recorded;
  private readonly slot = new Slot();
  /** The job that is shown, as text. */
  private key = "";
  private puzzle = "";
  /** What stands in place of an answer. */
  private state = "";
  private trouble?: string;
  private progress = 0;

  /** `changed` is called whenever it has something new to show. */
  constructor(private readonly changed: () => void) {}

  get steps(): number {
    return this.recorded?.recording.steps.length ?? 0;
  }

  get isCut(): boolean {
    return this.recorded?.recording.is_cut ?? false;
  }

  /** Lists the puzzle's strategies, and each search with each part that it takes. */
  offer(entries: Entry[], chosen: string): void {
    const named = (kind: string): string[] =>
      entries.filter((it) => it.kind === kind).map((it) => it.name);
    const composed = (searches: string[], parts: string[]): string[] =>
      parts.flatMap((part) => searches.map((search) => `${search}+${part}`));
    const guided = ["astar", "idastar", "greedy"];
    const groups = {
      Strategies: named("strategy"),
      "With your heuristic": composed(guided, ["estimate"]),
      "With your rule": composed(["naive", "astar"], ["forbid"]),
      "With a built-in heuristic": composed(guided, named("heuristic")),
      "With a built-in rule": composed(["naive"], named("rule")),
    };
    const options = Object.entries(groups)
      .filter(([, names]) => names.length > 0)
      .map(([label, names]) =>
        html("optgroup", { label }, ...names.map((it) => new Option(it, it))),
      );
    const isListed = Object.values(groups).flat().includes(chosen);
    this.select.replaceChildren(...(isListed ? [] : [new Option(chosen, chosen)]), ...options);
    this.select.value = chosen;
    this.part(".summary").textContent = entries.find((it) => it.name === chosen)?.summary ?? "";
  }

  /** Runs a search, unless it is the one that is shown. With none, the lane waits for an instance. */
  run(job?: Job): void {
    const key = JSON.stringify(job ?? null);
    if (key === this.key) return;
    this.stop();
    this.key = key;
    this.puzzle = job?.puzzle ?? "";
    this.recorded = this.answered = this.trouble = undefined;
    this.state = job ? "Searching…" : "No instance yet";
    this.progress = 0;
    this.part(".path").replaceChildren();
    if (job) this.slot.run(job, (message) => this.receive(message));
  }

  stop(): void {
    this.slot.end();
    forgive(this);
  }

  private receive(message: Message): void {
    if (message.is === "recording") this.recorded = message;
    else if (message.is === "progress") this.progress = message.expanded;
    else if (message.is === "answer") {
      this.answered = message;
      if (message.path) this.part(".path").append(replay(this.puzzle, message.path, "Path"));
    } else if (message.is === "error") {
      const field = blame(this, this.puzzle, message);
      this.state = "No answer";
      this.trouble = field ? `See the error beneath the ${field}.` : message.message;
      this.key = "";
    } else if (message.is === "cancelled") {
      this.state = "Cancelled";
      this.key = "";
    }
    this.changed();
  }

  /** Shows a step, or the end if the search has no such step. `best` is the lane with the best answer. */
  show(step: number, best?: Lane): void {
    this.showAnswer(best);
    const recording = this.recorded?.recording;
    const now = Math.min(step, this.steps - 1);
    const shown = recording?.steps[now];
    const isEnd = step >= this.steps;
    const answer = this.answered?.answer;
    const figures = isEnd
      ? [answer?.expanded ?? (this.progress || undefined), answer?.generated]
      : [now + 1, shown?.generated, shown?.frontier];
    for (const [index, name] of ["expanded", "generated", "frontier"].entries()) {
      const figure = figures[index];
      this.part(`[data-counter=${name}]`).textContent = figure === undefined ? "–" : count(figure);
    }
    this.part(".counters").hidden = recording === undefined;
    this.part(".search").hidden = shown === undefined;
    const node = recording?.nodes[shown?.node ?? -1];
    if (!recording || !shown || !node) return;

    const goal = isEnd ? this.answered?.path?.pictures.at(-1) : undefined;
    const doing = node.from_goal ? "Expanding back" : "Expanding";
    this.part(".now h3").textContent = goal ? "Goal" : isEnd ? `Step ${count(now + 1)}` : doing;
    this.part(".now .picture").replaceChildren(picture(this.puzzle, goal ?? node.picture));
    const [g, h, f] = [node.g, node.h, node.f].map(count);
    this.part(".scores").textContent = goal ? "" : `g ${g} · h ${h} · f ${f}`;

    const waiting = shown.next.flatMap((index) => recording.nodes[index] ?? []);
    this.part("tbody").replaceChildren(...waiting.map((it) => this.row(it)));
    this.part(".frontier h3").textContent = isEnd
      ? `Frontier at step ${count(now + 1)}`
      : "Frontier, next first";
    const more = shown.frontier - waiting.length;
    let rest = more > 0 ? `and ${count(more)} more` : waiting.length === 0 ? "Nothing waits." : "";
    if (recording.holds_path) rest = "This search keeps no list of waiting states.";
    this.part(".rest").textContent = rest;
    this.part("table").hidden = waiting.length === 0;

    const isCut = isEnd && recording.is_cut;
    this.part(".tree h3").textContent = isCut
      ? `Tree of the first ${counted(this.steps, "step")}`
      : "Tree";
    drawTree(
      find(this.root, ".tree svg"),
      this.puzzle,
      recording,
      now,
      isEnd ? (this.answered ?? {}) : undefined,
    );
  }

  private showAnswer(best?: Lane): void {
    const { recorded, answered } = this;
    const answer = answered?.answer;
    this.part(".answer").textContent = answer ? headline(answer, recorded?.has_costs) : this.state;

    const promise =
      recorded?.guarantee === "known-wrong"
        ? "known-wrong"
        : (recorded?.promise ?? recorded?.guarantee);
    this.part(".promise").textContent = PROMISES[promise ?? ""] ?? "";
    this.part(".promise").dataset.promise = promise ?? "";
    const excess = (answer?.cost ?? 0) - (best?.answered?.answer.cost ?? Infinity);
    this.part(".excess").textContent =
      excess > 0 ? `${count(excess)} more than ${best?.select.value}` : "";

    const work = answer ? [`${count(answer.expanded)} expanded`] : [];
    if (answered?.milliseconds) work.push(`${count(Math.ceil(answered.milliseconds))} ms`);
    if (answer?.cost === null && answer.lower_bound)
      work.unshift(`needs at least ${count(answer.lower_bound)}`);
    if (!answer && this.progress > 0) work.push(`${count(this.progress)} expanded`);
    this.part(".work").textContent = work.join(" · ");

    const notes = this.trouble ? [this.trouble] : [];
    if (answered && recorded?.refusal) notes.push(recorded.refusal);
    if (answer?.moves && !answered?.path) notes.push("The path is too long to replay.");
    this.part(".notes").replaceChildren(...paragraphs(notes));
  }

  private row(node: TreeNode): HTMLElement {
    const isSmall = node.picture.length <= SMALL_PICTURE;
    const state = isSmall
      ? picture(this.puzzle, node.picture)
      : html("span", { class: "state" }, label(this.puzzle, node.picture));
    const scores = [node.g, node.h, node.f].map((it) => html("td", {}, count(it)));
    return html("tr", {}, html("td", {}, state), ...scores);
  }

  private part(selector: string): HTMLElement {
    return find(this.root, selector);
  }
}

function headline({ status, moves, cost }: Answer, hasCosts?: boolean): string {
  if (moves === null || cost === null) return ENDINGS[status] ?? `Stopped: ${status}`;
  return hasCosts ? `Cost ${count(cost)} in ${counted(moves, "move")}` : counted(moves, "move");
}
