// Each job has a worker of its own. Ending that cancels the job, and gives its memory back.

import { byId } from "./dom";
import type { Job, Message } from "./protocol";

declare const WORKER: string;

/** The limits of a search, to which the program keeps by itself. A check has the same memory. */
export const LIMITS = { seconds: 30, mebibytes: 256 };
/** Whatever a job is doing, it is ended after this long. */
export const LAST_SECOND = 60;

const workerUrl = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const program = compile();

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(byId("program").textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const running = new Set<Slot>();

/** Tells when a job begins or ends. */
export const activity = new EventTarget();

export const isBusy = (): boolean => running.size > 0;

export function cancelAll(): void {
  for (const slot of running) slot.end({ is: "cancelled" });
}

/** Runs one job at a time: a new one ends the last. */
export class Slot {
  private current?: { worker: Worker; timer: number; receive: (message: Message) => void };

  run(job: Job, receive: (message: Message) => void): void {
    this.end();
    const worker = new Worker(workerUrl);
    const fail = (message: string): void => {
      if (this.current?.worker === worker) this.end({ is: "error", place: "task", message });
    };
    const timer = window.setTimeout(
      () => fail(`stopped after ${LAST_SECOND} s, the page's limit; the command line has none`),
      LAST_SECOND * 1000,
    );
    this.current = { worker, timer, receive };
    worker.onerror = (event) => fail(`the browser could not run this: ${event.message}`);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (this.current?.worker !== worker) return;
      if (data.is === "done") this.end(data);
      else receive(data);
    };
    program.then(
      (module) => worker.postMessage({ module, job: JSON.stringify({ ...job, ...LIMITS }) }),
      (cause) => fail(`the browser could not load the page's WebAssembly: ${cause}`),
    );
    running.add(this);
    activity.dispatchEvent(new Event("change"));
  }

  /** Ends the job, if there is one. Its receiver gets the `last` message. */
  end(last?: Message): void {
    if (this.current === undefined) return;
    const { worker, timer, receive } = this.current;
    this.current = undefined;
    worker.terminate();
    clearTimeout(timer);
    running.delete(this);
    if (last) receive(last);
    activity.dispatchEvent(new Event("change"));
  }
}
