import type { Case } from "../../model/result.ts";
import { cypress } from "./cypress.ts";
import { go, gotestsum } from "./go.ts";
import { japa } from "./japa.ts";
import { jest } from "./jest.ts";
import { mocha } from "./mocha.ts";
import { node } from "./node.ts";
import { phpunit } from "./phpunit.ts";
import { playwright } from "./playwright.ts";
import { promptfoo } from "./promptfoo/runner.ts";
import { pytest } from "./pytest.ts";
import { minitest, rspec } from "./ruby.ts";
import type { TestRunner } from "./runner.ts";
import { unittest } from "./unittest.ts";
import { vitest } from "./vitest.ts";

/** A report's dialect is that of the first runner that claims it. */
export const runners: readonly TestRunner[] = [
  pytest,
  playwright,
  jest,
  vitest,
  mocha,
  node,
  cypress,
  go,
  gotestsum,
  promptfoo,
  unittest,
  rspec,
  minitest,
  phpunit,
  japa,
];

/** For a case that is a failed hook or a file that did not load: the cases that it stands for, if any are here. */
export function standsFor(failure: Case, others: readonly Case[]): Case[] | undefined {
  return runners.map((runner) => runner.standsFor?.(failure, others)).find(Boolean);
}
