type Values = Record<string, string>;

interface Field {
  name: string;
  control: "area" | "line" | "choice" | "flag";
  choices: string[];
  isUsual: boolean;
}

interface Form {
  name: string;
  fields: Field[];
  examples: Values[];
}

interface Catalogue {
  forms: Form[];
  output: Record<string, string[]>;
  kinds: string[];
  words: Record<string, Values>;
  /** The opening example, solved for each language, on a wide and on a narrow screen. */
  first: { problem: { question: string; values: Values }; responses: Record<string, Reply[]> };
}

/** All that a link holds. */
interface State {
  view: string;
  lang: string;
  question: string;
  values: Values;
  options: Values;
  kind: string;
  seed: number;
}

interface Fault {
  message: string;
  /** The engine's own messages are in English. */
  isOfThePage?: boolean;
  field?: string;
  start?: number;
  end?: number;
}

/** The HTML in it comes from symlsq, which has escaped all that was typed. */
interface Reply {
  question?: string;
  steps?: string[];
  status?: string;
  verdict?: string;
  text?: string;
  content?: string;
  fault?: Fault;
  /** Why there is no reply, as the key of a word. */
  failure?: string;
}

interface Job {
  request: string;
  file?: ArrayBuffer;
}

type News = { reply: Reply } | { stage: string; fraction?: number };

/** The builder puts this before the service worker. */
declare const BUILD: { version: string; files: string[] };
