// Evals of an agent that is not eve: promptfoo's, and `*.eval.ts` files under Vitest.
import { posix } from "node:path";
import { quote } from "../../../kinds/runners/words.ts";
import { type RepoPart, search } from "../sources/repository.ts";
import { type Ecosystem, when } from "./ecosystem.ts";
import { SCRIPT, withBins } from "./node.ts";
import { configOf } from "./node-tests.ts";

const PROMPTFOO = "promptfooconfig.{yaml,yml,json,js,mjs,ts}";
const VITEST_CONFIG = "vitest.evals.config.mjs";
export const EVAL = /\.eval\.[cm]?[jt]s$|(^|\/)promptfooconfig[^/]*$/;

/** The keys of the model providers that the part calls. */
export function providerKeys(part: RepoPart): string[] {
  const calls = (name: string, ...packages: string[]): unknown =>
    part.depends(`@ai-sdk/${name}`, `@langchain/${name}`, ...packages) ??
    search(part, `**/${PROMPTFOO}`, RegExp(`\\b${name}:\\w`));
  return [
    ...(calls("openai", "openai", "@openai/agents") ? ["OPENAI_API_KEY"] : []),
    ...(calls("anthropic", "@anthropic-ai/sdk") ? ["ANTHROPIC_API_KEY"] : []),
  ];
}

export const evals: Ecosystem = {
  runners: [
    {
      name: "promptfoo",
      called: /^promptfoo eval(?= |$)/,
      files: /(^|\/)promptfooconfig[^/]*$/,
      picks: (call) => (file) => file === configOf(call, PROMPTFOO),
    },
  ],
  guess(part) {
    const promptfoo = part.depends("promptfoo") ? withBins(part, "promptfoo eval") : "npx --yes promptfoo eval";
    const local = (file: string): string => quote(posix.relative(part.dir, file));
    const [first] = part.depends("vitest") && !part.depends("eve") ? part.files(`**/*.eval.${SCRIPT}`) : [];
    const own = part.files(`vitest*.${SCRIPT}`).filter((file) => part.repo.read(file).includes(".eval."));
    return [
      ...part
        .files(`**/${PROMPTFOO}`)
        .map((file) => when(file, { test: local(file).includes("/") ? `${promptfoo} -c ${local(file)}` : promptfoo })),
      ...own.map((file) => when(first && file, { test: withBins(part, `vitest run --config ${local(file)}`) })),
      // Vitest's default leaves these files out, and it has no flag that adds them.
      when(first, {
        test: withBins(part, `vitest run --config ${VITEST_CONFIG}`),
        files: {
          [posix.join(part.dir, VITEST_CONFIG)]:
            'export default { test: { include: ["**/*.eval.?(c|m)[jt]s"], testTimeout: 60000 } };\n',
        },
      }),
    ];
  },
};
