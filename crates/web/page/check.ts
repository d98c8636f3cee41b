// The verdict of `verify` on a heuristic or a rule.

import { byId, html, paragraphs } from "./dom";
import { blame, forgive } from "./errors";
import { Slot } from "./jobs";
import type { Job, Verdict } from "./protocol";
import { replay } from "./replay";
import { job, type Setup } from "./setup";

const slot = new Slot();
/** The job that is shown, as text. */
let key = "";

function jobOf(setup: Setup): Job | undefined {
  if (setup.check === "") return undefined;
  const [kind = "", name] = setup.check.split(":");
  const from = setup.from && (kind === "rule" || kind === "forbid") ? setup.instance : undefined;
  return job(setup, { verb: "verify", part: name ? [kind, name] : undefined, from }, [kind]);
}

/** Whether the verdict that is shown is about this set-up. */
export const isCurrent = (setup: Setup): boolean => key === JSON.stringify(jobOf(setup));

/** Runs the set-up's check, or clears the verdict if it has none. `search` takes a counterexample. */
export function check(setup: Setup, search: (instance: string) => void): void {
  const [root, task] = [byId("verdict"), jobOf(setup)];
  slot.end();
  forgive(slot);
  key = JSON.stringify(task);
  root.replaceChildren();
  if (task === undefined) return;
  const status = html("p", { class: "status" }, "Checking…");
  root.append(status);
  let shown = "";
  let isWhole = false;
  slot.run(task, (message) => {
    if (message.is === "verdict") {
      // The counterexample stays as it is, since the user may be stepping through it.
      const [conclusion, findings, ...rest] = verdict(task.puzzle, message, search);
      const isSame = shown === JSON.stringify(message.example);
      const kept = isSame ? [...root.querySelectorAll(".example, :scope > button")] : rest;
      shown = JSON.stringify(message.example);
      isWhole = !message.is_early;
      status.textContent = message.is_early
        ? "Checking the other states…"
        : "Checking other goals…";
      root.replaceChildren(conclusion ?? "", findings ?? "", ...kept, status);
    } else if (message.is === "done") status.remove();
    else if (message.is === "notes")
      root.append(html("div", { class: "notes" }, ...paragraphs(message.notes)));
    else if (message.is === "cancelled") status.textContent = "Cancelled";
    else if (message.is === "error" && isWhole)
      status.textContent = `The verdict stands. On other goals: ${message.message}`;
    else if (message.is === "error") {
      const field = blame(slot, task.puzzle, message);
      status.remove();
      const text = field ? `See the error beneath the ${field}.` : message.message;
      root.append(html("div", { class: field ? "notes" : "error" }, ...paragraphs([text])));
    }
  });
}

function verdict(
  puzzle: string,
  { word, findings, claim, example }: Verdict,
  search: (instance: string) => void,
): HTMLElement[] {
  const subject =
    claim.claim === "your own" ? `your ${claim.kind}` : `the ${claim.kind} ${claim.claim}`;
  const shown: HTMLElement[] = [
    html("p", { class: "conclusion" }, html("strong", { "data-word": word }, word), ` ${subject}`),
    html("ul", { class: "findings" }, ...findings.map((it) => html("li", {}, it))),
  ];
  if (example === null) return shown;
  const [right, wrong] = example.captions;
  const rival = example.rival
    ? replay(puzzle, example.rival, wrong)
    : html("h3", { class: "alone" }, wrong);
  shown.push(
    html(
      "div",
      { class: "example" },
      replay(puzzle, example.optimal, right, claim.forbidden_step),
      rival,
    ),
  );
  // A state in mid-search, such as a screen whose cursor has moved, is no instance.
  if (claim.counterexample === example.state) {
    const button = html("button", { type: "button" }, "Search from this counterexample");
    button.onclick = () => search(example.state);
    shown.push(button);
  }
  return shown;
}
