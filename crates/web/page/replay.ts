// A path, to be gone through move by move.

import { count, find, fromTemplate, html } from "./dom";
import { picture } from "./picture";
import type { Path } from "./protocol";

/** So many moves are named at once, around the one that is shown. */
const WINDOW = 40;

/** `forbidden` is the number of a move, from 1, that a rule forbids. */
export function replay(
  puzzle: string,
  path: Path,
  title: string,
  forbidden?: number | null,
): HTMLElement {
  const root = fromTemplate("replay");
  const list = find(root, "ol");
  const [back, forth] = [find(root, ".back"), find(root, ".forth")];
  const last = path.moves.length;
  let now = 0;

  function chip(number: number): HTMLElement {
    const cost = path.costs[number - 1];
    const item = html("li", {}, path.moves[number - 1] ?? "start");
    if (cost !== undefined) item.append(html("small", {}, ` +${count(cost)}`));
    if (number === forbidden) item.append(html("strong", {}, " forbidden"));
    if (number === now) item.setAttribute("aria-current", "step");
    item.onclick = () => show(number);
    return item;
  }

  function show(number: number): void {
    now = Math.max(0, Math.min(number, last));
    const first = now - (now % WINDOW);
    const length = Math.min(WINDOW, last + 1 - first);
    list.replaceChildren(...Array.from({ length }, (_, index) => chip(first + index)));
    if (first > 0) list.prepend(html("li", { class: "more" }, "…"));
    if (first + length <= last) list.append(html("li", { class: "more" }, "…"));
    find(root, ".picture").replaceChildren(picture(puzzle, path.pictures[now] ?? ""));
    find(root, "output").textContent = `${count(now)} of ${count(last)}`;
    back.ariaDisabled = String(now === 0);
    forth.ariaDisabled = String(now === last);
  }

  find(root, "h3").textContent = title;
  back.onclick = () => show(now - 1);
  forth.onclick = () => show(now + 1);
  root.onkeydown = (event) => {
    const to = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    show(to);
  };
  show(0);
  return root;
}
