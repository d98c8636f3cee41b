// Runs the program on one job. `../src/host.rs` is the other side of these imports.

import type { Message } from "./protocol";

const send = (message: Message): void => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<{ module: WebAssembly.Module; job: string }>) => {
  const job = new TextEncoder().encode(data.job);
  let memory: WebAssembly.Memory;
  let hasFailed = false;
  const bytes = (at: number, length: number): Uint8Array =>
    new Uint8Array(memory.buffer, at, length);
  const host = {
    milliseconds: (): number => performance.now(),
    job_len: (): number => job.length,
    read_job: (to: number): void => bytes(to, job.length).set(job),
    post: (from: number, length: number): void => {
      const message: Message = JSON.parse(new TextDecoder().decode(bytes(from, length)));
      hasFailed ||= message.is === "error";
      send(message);
    },
  };
  try {
    const { exports } = await WebAssembly.instantiate(data.module, { host });
    memory = exports.memory as WebAssembly.Memory;
    (exports.main as () => void)();
  } catch (cause) {
    // A panic has told its cause. A failed allocation or a full stack traps without a word.
    const message = `the page's memory or stack ran out; the command line has more (${cause})`;
    if (!hasFailed) send({ is: "error", place: "task", message });
  }
  send({ is: "done" });
};
