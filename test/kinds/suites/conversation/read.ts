import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readHeading } from "../../../../src/kinds/suites/conversation/script/read.ts";

/** Reads a conversation as it would be read from a file with this text. */
export function heading(text: string | Buffer, file = "talk.yaml") {
  const dir = mkdtempSync(join(tmpdir(), "worldgate-script-"));
  try {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
    return readHeading(dir, file, file);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
