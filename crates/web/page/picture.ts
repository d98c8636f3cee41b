// The library draws a state in characters. For the built-in puzzles those become a screen or a board.

import { html } from "./dom";

export function picture(puzzle: string, text: string): HTMLElement {
  if (puzzle === "typist") return screen(text);
  if (puzzle === "tiles") return board(text);
  return html("span", { class: "state" }, text);
}

/** From a text such as ` 0[0]0 1 5 9 `. */
function screen(text: string): HTMLElement {
  const digits = Array.from(text.matchAll(/(\[?)(\d)/g), ([, cursor, digit]) =>
    html("span", cursor ? { class: "cursor" } : {}, digit ?? ""),
  );
  return html("span", { class: "screen", role: "img", "aria-label": text.trim() }, ...digits);
}

/** From rows of tiles, with a dot for the blank. */
function board(text: string): HTMLElement {
  const rows = text.split("\n").map((row) => row.trim().split(/ +/));
  const tiles = rows
    .flat()
    .map((tile) => (tile === "." ? html("span", { class: "blank" }) : html("span", {}, tile)));
  const element = html("span", { class: "board", role: "img", "aria-label": text }, ...tiles);
  element.style.setProperty("--columns", String(rows[0]?.length));
  element.style.setProperty("--side", String(Math.max(rows.length, rows[0]?.length ?? 0)));
  return element;
}

/** The same state in as few characters as will tell it apart. */
export function label(puzzle: string, text: string): string {
  if (puzzle === "typist") return text.replaceAll(" ", "");
  if (puzzle !== "tiles") return text;
  const isNarrow = !/\d\d/.test(text);
  return text.replace(/ +/g, isNarrow ? "" : " ").replaceAll("\n", "/");
}
