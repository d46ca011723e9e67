import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { restoreBuild, storeBuild } from "../../../src/run/cache/builds.ts";
import { projectAt, scratch } from "../../support/project.ts";

const fit = () => undefined;
const unless = (unfit) => ({ scratch: scratch(), unfit });
const key = { digest: "key", inputs: {} };

/** A stored build, and a directory whose output has since been replaced. */
async function stored() {
  const [app, slot] = [projectAt(scratch()), join(scratch(), "slot")];
  app.write({ "out/lib/a.js": "built" });
  writeFileSync(join(app.dir, "out/start"), "#!/bin/sh", { mode: 0o755 });
  symlinkSync("lib/a.js", join(app.dir, "out/link"));
  mkdirSync(join(app.dir, "out/empty"));
  expect(await storeBuild(slot, key, { dir: app.dir, output: ["out"] }, unless(fit))).toBeUndefined();
  app.write({ out: null, "out/stale": "left over" });
  const blob = readdirSync(slot).find((name) => name !== "manifest.json");
  return { app, slot, blob: join(slot, blob), manifest: join(slot, "manifest.json") };
}

test("a restore gives back files, modes, links and empty directories, and nothing else", async () => {
  const { app, slot } = await stored();
  expect(restoreBuild(slot, key, { dir: app.dir, output: ["out"] })).toBe(true);
  expect(readdirSync(join(app.dir, "out")).sort()).toEqual(["empty", "lib", "link", "start"]);
  expect(app.read("out/lib/a.js")).toBe("built");
  expect(readlinkSync(join(app.dir, "out/link"))).toBe("lib/a.js");
  expect(statSync(join(app.dir, "out/start")).mode & 0o100).toBe(0o100);
});

test("what the app writes to its output while that is being stored is not kept, and no copy is left behind", async () => {
  const [app, slot, options] = [projectAt(scratch()), join(scratch(), "slot"), unless(fit)];
  const place = { dir: app.dir, output: ["out"] };
  app.write({ "out/a": "built", "out/b": "built" });
  const storing = storeBuild(slot, key, place, options);
  app.write({ "out/a": null, "out/b": "served", "out/c": "served" });
  expect(await storing).toBeUndefined();
  expect(restoreBuild(slot, key, place)).toBe(true);
  expect(readdirSync(join(app.dir, "out")).map((name) => app.read(`out/${name}`))).toEqual(["built", "built"]);
  expect(readdirSync(options.scratch)).toEqual([]);
});

test("a build whose copy is lost while it is being stored is not kept", async () => {
  const [app, slot, options] = [projectAt(scratch()), join(scratch(), "slot"), unless(fit)];
  const place = { dir: app.dir, output: ["out"] };
  app.write({ "out/a": "built", "out/b": "built" });
  const unfit = () => rmSync(options.scratch, { recursive: true });
  await expect(storeBuild(slot, key, place, { ...options, unfit })).rejects.toThrow("ENOENT");
  expect(restoreBuild(slot, key, place)).toBe(false);
});

const edit = (file: string, change: (text: string) => string) =>
  writeFileSync(file, change(readFileSync(file, "utf8")));

test.each([
  ["a changed file", ({ blob }) => edit(blob, (text) => text.toUpperCase())],
  ["an emptied file", ({ blob }) => edit(blob, () => "")],
  ["a lost file", ({ blob }) => rmSync(blob)],
  ["a lost manifest", ({ manifest }) => rmSync(manifest)],
  ["half a manifest", ({ manifest }) => edit(manifest, (text) => text.slice(0, text.length / 2))],
  ["a changed path", ({ manifest }) => edit(manifest, (text) => text.replace("out/start", "out/stark"))],
  ["a lost entry", ({ manifest }) => edit(manifest, (text) => text.replace(/\{"path":"out\/lib\/a.js"[^}]*\},/, ""))],
  ["another key", ({ manifest }) => edit(manifest, (text) => text.replace('"key":"key"', '"key":"other"'))],
])("%s is a miss, which leaves the output alone", async (_, damage) => {
  const made = await stored();
  damage(made);
  expect(restoreBuild(made.slot, key, { dir: made.app.dir, output: ["out"] })).toBe(false);
  expect(readdirSync(join(made.app.dir, "out"))).toEqual(["stale"]);
});

test.each([
  ["holds an .env file", { "out/.env.production": "A=1" }, ["out"], fit, "out/.env.production may hold secrets"],
  ["is partly absent", {}, ["out", "other"], fit, "it did not write other"],
  ["is unfit", {}, ["out"], () => "a secret", "holds a secret"],
])("output that %s is not stored, and the earlier build goes", async (_, files, output, unfit, why) => {
  const { app, slot } = await stored();
  app.write(files);
  expect(await storeBuild(slot, key, { dir: app.dir, output }, unless(unfit))).toContain(why);
  expect(restoreBuild(slot, key, { dir: app.dir, output })).toBe(false);
});

test("a build from one copy is restored into another with its paths corrected, unless it spells one otherwise", async () => {
  const home = scratch();
  const [first, second] = ["version-aaaaaa", "version-bbbbbb"].map((name) => projectAt(join(home, name, "app")));
  const placeOf = ({ dir }) => ({ dir, output: ["out"], copy: dir });
  const slot = join(home, "slot");
  first.write({ "out/config": `${first.dir}/public ${first.dir}/views` });
  symlinkSync(join(first.dir, "node_modules"), join(first.dir, "out/modules"));
  expect(await storeBuild(slot, key, placeOf(first), unless(fit))).toBeUndefined();
  expect(restoreBuild(slot, key, placeOf(second))).toBe(true);
  expect(second.read("out/config")).toBe(`${second.dir}/public ${second.dir}/views`);
  expect(readlinkSync(join(second.dir, "out/modules"))).toBe(join(second.dir, "node_modules"));

  first.write({ "out/config": encodeURIComponent(first.dir) });
  expect(await storeBuild(slot, key, placeOf(first), unless(fit))).toBe(
    "out/config holds the name of a temporary directory",
  );
});
