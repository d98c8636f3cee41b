// The controls that move every lane through its search together.

import { byId, count } from "./dom";

export class Transport {
  private readonly slider = byId<HTMLInputElement>("step");
  private readonly speed = byId<HTMLSelectElement>("speed");
  private step = 0;
  /** The number of steps in the longest recording, which is also the place of the end. */
  private end = 0;
  private frame?: number;

  /** `moved` gets the new step, or `Infinity` for the end. */
  constructor(private readonly moved: (step: number) => void) {
    const actions: [string, string, () => void][] = [
      ["first", "Home", () => this.jump(0)],
      ["back", "ArrowLeft", () => this.jump(this.step - 1)],
      ["play", " ", () => (this.frame === undefined ? this.play() : this.pause())],
      ["forth", "ArrowRight", () => this.jump(this.step + 1)],
      ["last", "End", () => this.jump(Infinity)],
    ];
    for (const [id, , act] of actions) byId(id).onclick = act;
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    document.addEventListener("keydown", (event) => {
      const owners = event.key === " " ? "button, summary, " : ".replay, ";
      const isTaken = (event.target as Element).closest(`${owners}input, select, textarea`);
      const action = actions.find(([, key]) => key === event.key);
      if (isTaken || !action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action[2]();
    });
  }

  /** The searches go on beyond the `end` if it `isCut`. */
  show(step: number, end: number, isCut: boolean): void {
    [this.step, this.end] = [Math.min(step, end), end];
    const isEnd = this.step === end;
    const text = isEnd ? "End" : `Step ${count(this.step + 1)} of ${count(end)}${isCut ? "+" : ""}`;
    this.slider.max = String(end);
    this.slider.value = String(this.step);
    this.slider.ariaValueText = text;
    byId("position").textContent = end === 0 ? "" : text;
    for (const id of ["first", "back"]) byId(id).ariaDisabled = String(this.step === 0);
    for (const id of ["forth", "last"]) byId(id).ariaDisabled = String(isEnd);
  }

  pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    byId("play").textContent = "Play";
  }

  private jump(step: number): void {
    this.pause();
    this.go(step);
  }

  private go(step: number): void {
    if (this.end > 0) this.moved(step >= this.end ? Infinity : Math.max(step, 0));
  }

  private play(): void {
    if (this.step === this.end) this.go(0);
    byId("play").textContent = "Pause";
    let since = performance.now();
    const tick = (now: number): void => {
      const due = Math.floor((Math.min(now - since, 1000) * Number(this.speed.value)) / 1000);
      if (due > 0) {
        since = now;
        this.go(this.step + due);
      }
      if (this.step === this.end) this.pause();
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }
}
