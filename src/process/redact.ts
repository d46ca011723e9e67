const MASK = "***";
/** Shorter values, such as "true" or "3000", would blank half of a log. */
const SHORTEST = 6;
/** A long secret is matched in parts, which keeps the pattern small and catches excerpts. */
const PART = 96;

const bytesOf = (text: string): string => Buffer.from(text).toString("latin1");

/** Inside a longer text, a value's base64 depends on where it starts; only the middle of each is its own. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const middles = [0, 1, 2].map((lead) => {
    const encoded = Buffer.concat([Buffer.alloc(lead), bytes]).toString("base64");
    return encoded.slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3));
  });
  return [bytes.toString("base64"), ...middles].flatMap((form) => [
    form,
    form.replaceAll("+", "-").replaceAll("/", "_"),
  ]);
}

function formsOf(secret: string): string[] {
  const percent = (keep: RegExp): string =>
    bytesOf(secret).replace(/./gs, (char) =>
      keep.test(char) ? char : `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
    );
  const urls = [/[\w.~-]/, /[\w.~!*'()-]/, /[\w.*-]/, /[\w.~/-]/, /[\w.~!*'();/?:@&=+$,#-]/].map(percent);
  const markup = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return [
    secret,
    ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
    ...urls.flatMap((url) => [url, url.replaceAll("%20", "+"), url.replace(/%../g, (code) => code.toLowerCase())]),
    JSON.stringify(secret).slice(1, -1),
    markup,
    markup.replaceAll('"', "&quot;").replaceAll("'", "&apos;"),
    Buffer.from(secret).toString("hex"),
    ...base64Forms(secret),
  ];
}

function partsOf(form: string): string[] {
  const count = Math.ceil(form.length / PART);
  const size = Math.ceil(form.length / count);
  return Array.from({ length: count }, (_, i) => form.slice(i * size, (i + 1) * size));
}

export interface RedactingStream {
  /** What is safe to write so far. The start of what may be a secret is held back. */
  push(chunk: Buffer): Buffer;
  flush(): Buffer;
}

/** Masks secrets, also when encoded, split between writes, or wrapped across lines. It works on bytes. */
export class Redactor {
  readonly #secrets = new Set<string>();
  readonly #forms = new Set<string>();
  #compiled: RegExp | undefined;

  add(value: string): void {
    const secret = value.trim();
    if (secret.length < SHORTEST || this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    for (const form of formsOf(secret)) {
      for (const part of partsOf(bytesOf(form).replace(/[\r\n]/g, "")))
        if (part.length >= SHORTEST) this.#forms.add(part);
    }
    this.#compiled = undefined;
  }

  get #pattern(): RegExp {
    const spell = (form: string): string =>
      [...form].map((char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`).join("[\\r\\n]{0,2}");
    const forms = (): string[] => [...this.#forms].sort((a, b) => b.length - a.length);
    this.#compiled ??= new RegExp(forms().map(spell).join("|") || "(?!)", "g");
    return this.#compiled;
  }

  finds(bytes: Buffer): boolean {
    return this.#forms.size > 0 && bytes.toString("latin1").search(this.#pattern) >= 0;
  }

  text(text: string): string {
    if (!this.#forms.size) return text;
    const bytes = bytesOf(text);
    const masked = bytes.replace(this.#pattern, MASK);
    return masked === bytes ? text : Buffer.from(masked, "latin1").toString();
  }

  /** Where the text ends in the unfinished start of a secret, else its length. */
  #unfinished(text: string): number {
    const offset = Math.max(0, text.length - 3 * PART);
    const end = text.slice(offset).replace(/[\r\n]/g, "");
    let longest = 0;
    for (const form of this.#forms) {
      let at = end.indexOf(form.charAt(0), end.length - form.length + 1);
      while (at >= 0 && !form.startsWith(end.slice(at))) at = end.indexOf(form.charAt(0), at + 1);
      if (at >= 0) longest = Math.max(longest, end.length - at);
    }
    let cut = text.length;
    while (longest > 0) if (!"\r\n".includes(text.charAt(--cut))) longest--;
    return cut;
  }

  stream(): RedactingStream {
    let held = "";
    const mask = (text: string): Buffer => Buffer.from(text.replace(this.#pattern, MASK), "latin1");
    return {
      push: (chunk) => {
        if (!this.#forms.size) return chunk;
        const text = held + chunk.toString("latin1");
        let cut = this.#unfinished(text);
        const masked: string[] = [];
        let done = 0;
        for (const { index, 0: match } of text.matchAll(this.#pattern)) {
          if (index + match.length > cut) {
            cut = Math.min(cut, index);
            break;
          }
          masked.push(text.slice(done, index), MASK);
          done = index + match.length;
        }
        held = text.slice(cut);
        return Buffer.from(masked.join("") + text.slice(done, cut), "latin1");
      },
      flush: () => {
        const rest = mask(held);
        held = "";
        return rest;
      },
    };
  }
}
