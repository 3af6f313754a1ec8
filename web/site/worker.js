// Python runs here, so that the page stays alive and a long call can be stopped.
const folder = new URL("engine/", import.meta.url).href;
const quietly = { messageCallback() {}, errorCallback() {} };

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Pyodide fetches its own files, so the bytes are counted on their way. @param {number} size */
function countDownloads(size) {
  const plainFetch = fetch;
  let received = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const counter = new WritableStream({
      write(chunk) {
        received += chunk.length;
        const fraction = received / size;
        if (self.fetch !== plainFetch)
          tell(fraction < 0.9 ? { stage: "loading", fraction } : { stage: "starting" });
      },
    });
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    return response;
  };
  return () => {
    self.fetch = plainFetch;
  };
}

async function start() {
  /** @type {{flint: string, later: Values, size: number}} */
  const parts = await (await fetched("parts.json")).json();
  const stopCounting = countDownloads(parts.size);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const [python, archive] = await Promise.all([
    loadPyodide({ indexURL: folder, packages: [folder + parts.flint], stdout() {} }),
    fetched("engine.zip").then((response) => response.arrayBuffer()),
  ]);
  stopCounting();
  tell({ stage: "starting" });
  python.FS.writeFile("/engine.zip", new Uint8Array(archive));
  const respond = python.runPython(
    "import sys; sys.path.insert(0, '/engine.zip'); from engine.requests import respond; respond",
  );
  return { python, respond, later: parts.later };
}

const engine = start();
engine.then(
  () => tell({ stage: "ready" }),
  () => tell({ reply: { failure: "unavailable" } }),
);

/** @param {Job} job @returns {Promise<Reply>} */
async function answer(job) {
  const { python, respond, later } = await engine;
  tell({ stage: "working" });
  const reply = JSON.parse(respond(job.request, job.file && python.toPy(job.file)));
  if (!reply.needs) return reply;
  tell({ stage: "fetching" });
  const loaded = await python.loadPackage(folder + later[reply.needs], quietly);
  return loaded.length ? answer(job) : { failure: "unavailable" };
}

self.onmessage = (/** @type {MessageEvent<Job>} */ { data }) =>
  answer(data).then(
    (reply) => tell({ reply }),
    () => tell({ reply: { failure: "crashed" } }),
  );
