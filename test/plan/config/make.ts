import { projectAt, scratch } from "../../support/project.ts";

/** A directory of these files, with no git. */
export function tree(files) {
  const made = projectAt(scratch());
  made.write(files);
  return made;
}

export const script = { suites: [{ run: "true", report: "none" }] };

/** An eve fixture as planning sees it. `evals` gives each one's tags. */
export function eveFixture(dir, e2e, evals = { echo: [] }) {
  const source = (tags) => `export default defineEval({\n  tags: ${JSON.stringify(tags)},\n});\n`;
  return {
    [`${dir}/package.json`]: { name: `@e2e/${dir.split("/").at(-1)}`, dependencies: { eve: "0.30.8" }, e2e },
    ...Object.fromEntries(Object.entries(evals).map(([id, tags]) => [`${dir}/evals/${id}.eval.ts`, source(tags)])),
  };
}
