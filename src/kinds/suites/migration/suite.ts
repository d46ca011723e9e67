import { Halt } from "../../../model/errors.ts";
import type { Suite } from "../../../model/suite.ts";

export function create(): Suite {
  return { run: () => Promise.reject(new Halt("unavailable", "this build cannot run the migration check yet")) };
}
