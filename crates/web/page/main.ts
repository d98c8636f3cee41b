// Keeps the form, the address, the lanes and the verdict in step with one set-up.

import { check, isCurrent } from "./check";
import { byId, find, html, paragraphs } from "./dom";
import { blame, forgive } from "./errors";
import { activity, cancelAll, isBusy, LAST_SECOND, LIMITS, Slot } from "./jobs";
import { Lane } from "./lane";
import type { Entry } from "./protocol";
import {
  decode,
  encode,
  FIELDS,
  flagsOf,
  gallery,
  isFile,
  job,
  MAX_LANES,
  preset,
  type Setup,
} from "./setup";
import { Transport } from "./transport";

/** A larger file would not fit in an address. */
const MAX_FILE_BYTES = 500_000;
const TYPING_PAUSE_MS = 500;

const puzzles = byId<HTMLSelectElement>("puzzle");
const parts = byId<HTMLSelectElement>("part");
const from = byId<HTMLInputElement>("from");
const input = (name: string): HTMLInputElement => byId(name);

let setup = decode(location.hash.slice(1));
/** The set-up of each puzzle that has been open, so that leaving one loses nothing. */
const drafts = new Map<string, Setup>();
const lanes: Lane[] = [];
const [lister, dice] = [new Slot(), new Slot()];
let listed = { key: "", entries: [] as Entry[] };
let [typing, saving] = [0, 0];
/** The warnings about the puzzle itself. */
let warnings: string[] = [];

const transport = new Transport((step) => {
  setup.step = step;
  draw();
  save();
});

function draw(): void {
  const cost = (lane: Lane): number => lane.answered?.answer.cost ?? Number.MAX_VALUE;
  const [best] = lanes.toSorted((one, other) => cost(one) - cost(other));
  const end = Math.max(...lanes.map((lane) => lane.steps));
  transport.show(
    setup.step,
    end,
    lanes.some((lane) => lane.isCut),
  );
  for (const lane of lanes) lane.show(setup.step, best);
  const notes = new Set([...warnings, ...lanes.flatMap((lane) => lane.answered?.notes ?? [])]);
  byId("remarks").replaceChildren(...paragraphs([...notes]));
}

/** Browsers limit how often an address may change, so this waits for a lull. */
function save(): void {
  clearTimeout(saving);
  saving = window.setTimeout(saveNow, 200);
}

function saveNow(): void {
  history.replaceState(null, "", `#${encode(setup)}`);
}

/** Makes a set-up the one that is shown. */
function open(next: Setup): void {
  for (const slot of [lister, dice]) slot.end();
  setup = next;
  drafts.set(setup.puzzle, setup);
  listed = { key: "", entries: [] };
  transport.pause();
  if (![...puzzles.options].some((it) => it.value === setup.puzzle)) {
    byId("yours").append(new Option(setup.puzzle, setup.puzzle));
  }
  puzzles.value = setup.puzzle;
  from.checked = setup.from;
  for (const name of FIELDS) input(name).value = setup[name];
  for (const name of ["size", "goal", "digits", "base"] as const) {
    byId(`${name}-field`).hidden = !flagsOf(setup.puzzle).includes(name);
  }
  byId("editor").hidden = !isFile(setup.puzzle);
  byId<HTMLDetailsElement>("editor").open = setup.source !== gallery.get(setup.puzzle);
  find(byId("editor"), "summary").textContent = `The text of ${setup.puzzle}`;
  check(setup, searchFrom);
  update();
  if (setup.instance === "") roll(1);
}

/** Runs whatever the set-up now asks for that is not yet shown. */
function update(): void {
  clearTimeout(typing);
  forgive(dice);
  forgive(puzzles);
  list();
  while (lanes.length < setup.strategies.length) addLane();
  for (const [index, lane] of [...lanes].entries()) {
    const strategy = setup.strategies[index];
    if (strategy === undefined) removeLane(lane);
    else {
      const words = strategy.split("+").map((word) => word.trim());
      const search = job(setup, { verb: "search", instance: setup.instance, strategy }, words);
      lane.run(setup.instance.trim() === "" ? undefined : search);
    }
  }
  if (!isCurrent(setup)) runCheck("");
  byId("add").hidden = lanes.length === MAX_LANES;
  const story = preset("typist");
  const isStory =
    setup.instance === story.instance && `${setup.strategies}` === `${story.strategies}`;
  byId("story").hidden = !isStory;
  byId("about").textContent = isStory ? "" : about();
  offer();
  draw();
  save();
}

/** A file begins with a comment that says what its puzzle is. */
function about(): string {
  if (!isFile(setup.puzzle)) return byId("about").dataset[setup.puzzle] ?? "";
  const comment = /^(?:(?:\/\/|#) .*\n)+/.exec(setup.source)?.[0] ?? "";
  return comment.replace(/^(\/\/|#) /gm, "");
}

function list(): void {
  const task = job(setup, { verb: "list" });
  if (listed.key === JSON.stringify(task)) return;
  listed.key = JSON.stringify(task);
  warnings = [];
  forgive(lister);
  lister.run(task, (message) => {
    if (message.is === "cancelled") listed.key = "";
    if (message.is === "error") blame(lister, task.puzzle, message);
    if (message.is !== "listing") return;
    [listed.entries, warnings] = [message.entries, message.warnings];
    byId("variables").textContent = message.variables.join(", ");
    offer();
    draw();
  });
}

function offer(): void {
  for (const [index, lane] of lanes.entries())
    lane.offer(listed.entries, setup.strategies[index] ?? "");
  const own = listed.entries.filter((it) => it.kind !== "strategy");
  const chosen = setup.check.includes(":") ? setup.check : parts.value;
  const values = own.map(({ kind, name }) => `${kind}:${name}`);
  parts.replaceChildren(
    ...values.map((it) => new Option(it.replace(":", " "), it, false, it === chosen)),
  );
  byId("built-in").hidden = own.length === 0;
}

function addLane(): void {
  const lane = new Lane(draw);
  lane.select.onchange = () => {
    setup.strategies[lanes.indexOf(lane)] = lane.select.value;
    update();
  };
  find(lane.root, ".remove").onclick = () => {
    setup.strategies.splice(lanes.indexOf(lane), 1);
    removeLane(lane);
    update();
    byId("add").focus();
  };
  lanes.push(lane);
  byId("lanes").append(lane.root);
}

function removeLane(lane: Lane): void {
  lane.stop();
  lane.root.remove();
  lanes.splice(lanes.indexOf(lane), 1);
}

function setInstance(instance: string): void {
  setup.instance = input("instance").value = instance;
  transport.pause();
  setup.step = 0;
  update();
}

function searchFrom(instance: string): void {
  setInstance(instance);
  byId("play").focus();
  byId("setup").scrollIntoView();
}

function roll(seed: number): void {
  forgive(dice);
  dice.run(job(setup, { verb: "random", seed }), (message) => {
    if (message.is === "instance") setInstance(message.instance);
    if (message.is === "error") {
      blame(
        dice,
        setup.puzzle,
        message.place === "task" ? { ...message, place: "instance" } : message,
      );
    }
  });
}

function runCheck(subject: string): void {
  setup.check = subject;
  check(setup, searchFrom);
  save();
}

function openFile(file: File): void {
  const refuse = (message: string): void => {
    blame(puzzles, setup.puzzle, {
      is: "error",
      place: "instance",
      message: `${file.name}: ${message}`,
    });
  };
  const reader = new FileReader();
  reader.onerror = () => refuse("the file cannot be read");
  reader.onload = () => {
    const source = String(reader.result).replace(/\r\n?/g, "\n");
    // A file never takes the place of a text that the user can still go back to.
    let name = file.name;
    const isTaken = (): boolean =>
      (drafts.get(name)?.source ?? gallery.get(name) ?? source) !== source;
    for (let copy = 2; isTaken(); copy++) name = file.name.replace(/(?=\.\w+$)/, `-${copy}`);
    open(drafts.get(name) ?? { ...preset(name), source });
  };
  if (!/\.(rhai|psvn)$/i.test(file.name))
    refuse("the page opens .rhai and .psvn files; others need the command line");
  else if (file.size > MAX_FILE_BYTES)
    refuse(`the file is over the page's limit of ${MAX_FILE_BYTES / 1000} kB`);
  else reader.readAsText(file);
}

byId("gallery").append(...[...gallery.keys()].map((name) => html("option", {}, name)));
byId("limits").textContent =
  `A search has ${LIMITS.seconds} s, a check ${LAST_SECOND} s, and each ${LIMITS.mebibytes} MiB.`;
puzzles.onchange = () => open(drafts.get(puzzles.value) ?? preset(puzzles.value));
for (const name of FIELDS) {
  input(name).oninput = () => {
    setup[name] = input(name).value;
    if (name !== "estimate" && name !== "forbid") {
      transport.pause();
      setup.step = 0;
    }
    dice.end();
    save();
    clearTimeout(typing);
    typing = window.setTimeout(update, TYPING_PAUSE_MS);
  };
}
byId("setup").onsubmit = (event) => {
  event.preventDefault();
  update();
};
byId("cancel").onclick = cancelAll;
activity.addEventListener("change", () => {
  byId("cancel").ariaDisabled = String(!isBusy());
  byId("work").ariaBusy = String(isBusy());
});
byId("random").onclick = () => roll(Math.floor(Math.random() * 2 ** 31));
byId("add").onclick = () => {
  const unused = ["naive", "astar", "idastar", "greedy"].find(
    (it) => !setup.strategies.includes(it),
  );
  setup.strategies.push(unused ?? "naive");
  update();
  lanes.at(-1)?.select.focus();
};
byId("open").onclick = () => input("file").click();
input("file").onchange = () => {
  const file = input("file").files?.[0];
  if (file) openFile(file);
  input("file").value = "";
};
for (const name of ["estimate", "forbid"]) byId(`check-${name}`).onclick = () => runCheck(name);
byId("check-part").onclick = () => runCheck(parts.value);
from.onchange = () => {
  setup.from = from.checked;
  runCheck(setup.check);
};
byId("share").onclick = async () => {
  saveNow();
  const say = (text: string): void => {
    byId("shared").textContent = text;
    setTimeout(() => byId("shared").replaceChildren(), 4000);
  };
  try {
    await navigator.clipboard.writeText(location.href);
    say("Copied");
  } catch {
    say("Copy it from the address bar");
  }
};
addEventListener("hashchange", () => open(decode(location.hash.slice(1))));
addEventListener("resize", draw);
open(setup);
