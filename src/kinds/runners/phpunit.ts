import type { TestRunner } from "./runner.ts";
import { quote } from "./words.ts";

/** Pest, ParaTest and Laravel's own command take PHPUnit's flags. */
export const phpunit: TestRunner = {
  name: "phpunit",
  called: /^(phpunit|pest|paratest|artisan test)(?= |$)/,
  report: ({ args, hasReport, report }) => ({ args: hasReport ? args : [...args, quote(`--log-junit=${report}`)] }),
};
