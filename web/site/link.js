// The state stands after the # of the address, which a browser never sends to the host.

const VIEWS = ["solve", "check", "practise"];

/** @param {State} state */
export function toLink({ view, lang, question, values, options, kind, seed }) {
  const problem = view === "practise" ? { kind, seed: `${seed}` } : { question, ...values };
  const told = Object.entries(options).map(([name, value]) => [`told.${name}`, value]);
  const pairs = [...Object.entries({ view, lang, ...problem }), ...told];
  return `#${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

/** Whatever the link names that the page does not have is left out. @param {string} link @param {Catalogue} catalogue @returns {State} */
export function fromLink(link, catalogue) {
  const given = new URLSearchParams(link.slice(1));
  /** @param {string} name @param {string[]} allowed */
  const oneOf = (name, allowed) => allowed.find((value) => value === given.get(name));
  const languages = Object.keys(catalogue.words);
  const preferred = navigator.languages
    .map((tag) => tag.slice(0, 2))
    .find((code) => languages.includes(code));
  const form = catalogue.forms.find(({ name }) => name === given.get("question"));
  const typed = form?.fields.map(({ name }) => [name, given.get(name) ?? ""]) ?? [];
  const told = Object.entries(catalogue.output).map(([name, all]) => [
    name,
    oneOf(`told.${name}`, all) ?? "",
  ]);
  return {
    ...(form ? { question: form.name, values: Object.fromEntries(typed) } : catalogue.first.problem),
    view: oneOf("view", VIEWS) ?? "solve",
    lang: oneOf("lang", languages) ?? preferred ?? "en",
    options: Object.fromEntries(told),
    kind: oneOf("kind", catalogue.kinds) ?? catalogue.kinds[0],
    seed: /^\d{1,15}$/.test(given.get("seed") ?? "") ? Number(given.get("seed")) : freshSeed(),
  };
}

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
