import { join } from "node:path";
import { expect, test } from "vitest";
import { fetchBases } from "../../../../src/kinds/suites/recorded/base.ts";
import { findBase } from "../../../../src/plan/base.ts";
import { project, projectAt, scratch } from "../../../support/project.ts";

/** A clone of one commit of `branch`, made as GitHub's checkout makes it. */
function runner(branch) {
  const origin = project();
  const fork = origin.commit("fork");
  origin.git("checkout", "-qb", "change");
  for (const message of ["one", "two"]) origin.commit(message);
  origin.git("checkout", "-q", "main");
  origin.commit("later");
  const clone = projectAt(join(scratch(), "clone"));
  origin.git("init", "--quiet", clone.dir);
  clone.git("remote", "add", "origin", `file://${origin.dir}`);
  clone.git("fetch", "--quiet", "--depth=1", "origin", branch);
  clone.git("checkout", "--quiet", "FETCH_HEAD");
  const commit = clone.git("rev-parse", "HEAD");
  const workspace = { root: clone.dir, host: {} };
  const bases = async (known) => {
    const base =
      known === undefined ? await findBase(workspace, { commit, edits: "" }, undefined, {}) : { commit: known };
    return fetchBases({ checkout: clone.dir, host: {}, plan: { base: base.commit, baseSource: base.source, commit } });
  };
  return { clone, fork, commit, bases };
}

test("a shallow clone of a branch finds where it left the default one", async () => {
  const { fork, bases } = runner("change");
  expect(await bases()).toEqual([fork]);
});

test("a shallow clone of the default branch gets the commit before", async () => {
  const { fork, commit, bases } = runner("main");
  expect(await bases()).toEqual([commit, fork]);
});

test("a base that cannot be fetched is broken, and not an empty comparison", async () => {
  const { clone, fork, bases } = runner("change");
  clone.git("remote", "remove", "origin");
  for (const base of [fork, null]) {
    await expect(bases(base)).rejects.toMatchObject({ outcome: "broken", message: expect.stringContaining("unseen") });
  }
});
