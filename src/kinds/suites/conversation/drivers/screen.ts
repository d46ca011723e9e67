import xterm from "@xterm/headless";

export const size = { cols: 160, rows: 50 };

/** What a person would see: the program's output, drawn by a terminal emulator. */
export class Screen {
  readonly #terminal = new xterm.Terminal({ ...size, scrollback: 10_000, allowProposedApi: true });
  #lines: readonly string[] | undefined;

  /** `answer` takes the terminal's replies to queries, such as for the cursor's position. */
  constructor(answer: (data: string) => void) {
    this.#terminal.onData(answer);
  }

  write(data: string): void {
    this.#terminal.write(data, () => {
      this.#lines = undefined;
    });
  }

  /** Resolves once everything written so far is drawn. */
  drawn(): Promise<void> {
    return new Promise((resolve) => this.#terminal.write("", resolve));
  }

  /** Every line that has text, scrollback included, with wrapped rows joined. */
  lines(): readonly string[] {
    this.#lines ??= this.#read(0).flatMap((line) => line.trimEnd() || []);
    return this.#lines;
  }

  /** The cursor's line, and those below it, where a status bar may be. */
  fromCursor(): string[] {
    const { baseY, cursorY } = this.#terminal.buffer.active;
    return this.#read(baseY + cursorY);
  }

  /** The bytes that put `text` into the program's input without submitting it. */
  typing(text: string): string {
    if (!text.includes("\n")) return text;
    const pastes = this.#terminal.modes.bracketedPasteMode;
    return pastes ? `\x1b[200~${text.replaceAll("\n", "\r")}\x1b[201~` : text.replace(/\s*\n\s*/g, " ");
  }

  /** A program may ask for the other spelling of the arrow keys. */
  pressing(bytes: string): string {
    const arrow = bytes.startsWith("\x1b[") && "ABCD".includes(bytes.slice(2) || "-");
    return arrow && this.#terminal.modes.applicationCursorKeysMode ? bytes.replace("[", "O") : bytes;
  }

  #read(from: number): string[] {
    const buffer = this.#terminal.buffer.active;
    const lines: string[] = [];
    for (let y = from; y < buffer.length; y++) {
      const row = buffer.getLine(y);
      const text = row?.translateToString(true) ?? "";
      lines.push(row?.isWrapped ? (lines.pop() ?? "") + text : text);
    }
    return lines;
  }
}

/** The lines of `now` that `before` does not account for, wherever a redraw has moved them. */
export function added(before: readonly string[], now: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const line of before) left.set(line, (left.get(line) ?? 0) + 1);
  return now.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}

/** Takes out the echo of each thing that was typed, which would otherwise be taken for the program's reply. */
export function withoutEcho(screen: string, typed: readonly string[]): string {
  return typed.reduce((text, each) => {
    // An input box may break the text anywhere, and draw its frame between the parts.
    const source = [...each.replace(/\s+/g, "")]
      .map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"))
      .join("[\\s\\u2500-\\u257f]*");
    const atEnd = new RegExp(`${source}(?=[ \\u2500-\\u257f]*$)`, "m");
    return text.replace(atEnd.test(text) ? atEnd : new RegExp(source), "");
  }, screen);
}
