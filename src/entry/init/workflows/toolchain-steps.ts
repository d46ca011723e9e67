// The steps of the team's own job that the written one needs too.
import { pinNote } from "../uses.ts";
import type { TeamJob, TeamStep } from "./team-job.ts";
import { block, item, type Lines, scalar } from "./yaml.ts";

const SETS_UP = /^[\w-]+\/\S*(setup|toolchain|install|mise-action|asdf-vm|volta-cli)|^(asdf-vm|volta-cli)\//i;
/** The workflow has steps of its own for Node.js and Python. worldgate installs the packages and provides the databases. */
const PROVIDED =
  /^actions\/setup-(node|python)$|\/actions\/setup(-world)?$|^docker\/|(npm|yarn|composer)-install|postg|mysql|maria|mongo|redis|valkey/i;
/** An expression that would mean something else, or nothing, outside the team's job. */
const FOREIGN = /\$\{\{(?!\s*github\.\w+\s*\}\})/;

export const APT_INSTALL = "sudo apt-get install --yes --no-install-recommends";

export function actionName({ uses }: TeamStep): string {
  return uses.replace(/@.*/s, "").toLowerCase();
}

/** The toolchains' actions and the packages of these jobs. Of two uses of an action, the first counts. */
export function toolchainsOf(jobs: readonly TeamJob[]): TeamJob {
  const all = jobs.flatMap(({ actions }) => actions).filter(({ uses }) => /^[\w./-]+@[\w./-]+$/.test(uses));
  const actions = all.filter((step, index) => {
    const name = actionName(step);
    return SETS_UP.test(name) && !PROVIDED.test(name) && all.findIndex((each) => actionName(each) === name) === index;
  });
  const packages = jobs.flatMap((job) => job.packages).filter((name) => /^[a-z\d][\w+.:=~-]*$/.test(name));
  return { actions, packages: [...new Set(packages)] };
}

/** The packages come first, since an action such as Ruby's may compile against them. */
export function toolchainSteps({ actions, packages }: TeamJob): Lines {
  return [
    packages.length > 0 &&
      item(
        "name: Install system packages",
        "shell: bash",
        `run: sudo apt-get update && ${APT_INSTALL} ${packages.join(" ")}`,
      ),
    actions.map((step) => {
      const inputs = Object.entries(step.with).filter(([, value]) => !FOREIGN.test(value));
      const lines = inputs.map(([name, value]) => `${scalar(name)}: ${scalar(value)}`);
      return item(`uses: ${step.uses}${pinNote(step.uses)}`, block("with:", lines));
    }),
  ];
}
