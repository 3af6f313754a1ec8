// The page's side of the worker.

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** Those who wait for a reply, in order. @type {((reply: Reply) => void)[]} */
  #waiting = [];
  #report;

  /** @param {(stage: string, fraction?: number) => void} report */
  constructor(report) {
    this.#report = report;
    this.#start();
  }

  /** @param {object} request @param {ArrayBuffer} [file] @returns {Promise<Reply>} */
  ask(request, file) {
    (this.#worker ?? this.#start()).postMessage({ request: JSON.stringify(request), file });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Python cannot be interrupted, so another is started in its place. */
  stop(failure = "stopped") {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve({ failure });
    if (failure === "unavailable") this.#report(failure);
    else this.#start();
  }

  #start() {
    this.#report("loading");
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.stop("unavailable");
    this.#worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if ("stage" in data) return this.#report(data.stage, data.fraction);
      if (data.reply.failure) return this.stop(data.reply.failure);
      this.#waiting.shift()?.(data.reply);
      if (!this.#waiting.length) this.#report("ready");
    };
    return this.#worker;
  }
}
