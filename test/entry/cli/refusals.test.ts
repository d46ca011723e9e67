import { join } from "node:path";
import { expect, test } from "vitest";
import { openOut } from "../../../src/host/store/files.ts";
import { cannotWrite, validateOutDir } from "../../../src/host/store/out.ts";
import { script } from "../../plan/config/make.ts";
import { project } from "../../support/project.ts";

test.each(["summary.md", "plan.json", "logs/local/notes.txt"])(
  "--out keeps off the tracked file docs/%s",
  async (file) => {
    const app = project({ "e2e.json": script, [`docs/${file}`]: "mine" });
    await expect(validateOutDir(join(app.dir, "docs"))).rejects.toThrow(`docs/${file} is tracked by git`);
  },
);

test("run and gate refuse such an --out before they touch it, and take one that only has other files", async () => {
  const app = project({ "e2e.json": script, "docs/summary.md": "mine", "logs/.gitkeep": "" });
  for (const command of ["run", "gate"]) {
    expect(await app.cli([command, "--out", "docs"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("tracked by git"),
    });
  }
  expect(app.read("docs/summary.md")).toBe("mine");
  await expect(validateOutDir(app.dir)).resolves.toBeUndefined();
});

test.each(["summary.md", "plan.json", "results/2024/mine.json"])(
  "--out keeps off the ignored file notes/%s, and goes on in a directory that it has used",
  async (file) => {
    const app = project({ ".gitignore": "notes\nused\n" });
    openOut(join(app.dir, "used"));
    app.write({ [`notes/${file}`]: "mine", [`used/${file}`]: "an earlier run's" });
    await expect(validateOutDir(join(app.dir, "notes"))).rejects.toThrow(`notes/${file} was not written by worldgate`);
    await expect(validateOutDir(join(app.dir, "used"))).resolves.toBeUndefined();
  },
);

test("an --out that cannot be written is named, with the reason", () => {
  expect(cannotWrite("/out", Object.assign(new Error("EROFS: mkdir"), { code: "EROFS" })).message).toBe(
    "Cannot write to /out: the file system is read-only. Name another directory with --out.",
  );
});

test("git's own reason for refusing a checkout is passed on", async () => {
  const app = project({ "e2e.json": script });
  app.git("config", "core.repositoryformatversion", "99");
  const reason = /git cannot read this checkout: .*repo version <= 1, found 99/;
  const [since, whole] = [await app.cli(["plan", "--since", "main"]), await app.cli(["run"])];
  expect([since.code, whole.code]).toEqual([2, 0]);
  for (const { stderr } of [since, whole]) expect(stderr).toMatch(reason);
});
