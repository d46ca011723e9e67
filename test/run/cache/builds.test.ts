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
import { restoreBuild, stampsOf, storeBuild } from "../../../src/run/cache/builds.ts";
import { projectAt, scratch } from "../../support/project.ts";

const fit = () => undefined;
const unless = (unfit) => ({ scratch: scratch(), unfit, before: new Map() });
const key = { digest: "key", inputs: {} };

/** A stored build, and a directory whose output has since been removed. */
async function stored() {
  const [app, slot] = [projectAt(scratch()), join(scratch(), "slot")];
  app.write({ "out/lib/a.js": "built" });
  writeFileSync(join(app.dir, "out/start"), "#!/bin/sh", { mode: 0o755 });
  symlinkSync("lib/a.js", join(app.dir, "out/link"));
  mkdirSync(join(app.dir, "out/empty"));
  expect(await storeBuild(slot, key, { dir: app.dir, output: ["out"] }, unless(fit))).toBeUndefined();
  app.write({ out: null });
  const blob = readdirSync(slot).find((name) => name !== "manifest.json");
  return { app, slot, blob: join(slot, blob), manifest: join(slot, "manifest.json") };
}

test("a restore gives back files, modes, links and empty directories, and nothing else", async () => {
  const { app, slot } = await stored();
  expect(restoreBuild(slot, key, { dir: app.dir, output: ["out"] })).toBeUndefined();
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
  app.write({ out: null });
  expect(restoreBuild(slot, key, place)).toBeUndefined();
  expect(readdirSync(join(app.dir, "out")).map((name) => app.read(`out/${name}`))).toEqual(["built", "built"]);
  expect(readdirSync(options.scratch)).toEqual([]);
});

test("a build whose copy is lost while it is being stored is not kept", async () => {
  const [app, slot, options] = [projectAt(scratch()), join(scratch(), "slot"), unless(fit)];
  const place = { dir: app.dir, output: ["out"] };
  app.write({ "out/a": "built", "out/b": "built" });
  const unfit = () => rmSync(options.scratch, { recursive: true });
  await expect(storeBuild(slot, key, place, { ...options, unfit })).rejects.toThrow("ENOENT");
  expect(restoreBuild(slot, key, place)).toMatch(/cache/);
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
  expect(restoreBuild(made.slot, key, { dir: made.app.dir, output: ["out"] })).toMatch(/cache/);
  expect(readdirSync(made.app.dir)).toEqual([]);
});

test.each([
  ["holds an .env file", { "out/.env.production": "A=1" }, ["out"], fit, "out/.env.production may hold secrets"],
  ["is partly absent", {}, ["out", "other"], fit, "it did not write other"],
  ["is unfit", {}, ["out"], () => "a secret", "holds a secret"],
])("output that %s is not stored, and the earlier build goes", async (_, files, output, unfit, why) => {
  const { app, slot } = await stored();
  app.write({ "out/a": "built", ...files });
  expect(await storeBuild(slot, key, { dir: app.dir, output }, unless(unfit))).toContain(why);
  expect(restoreBuild(slot, key, { dir: app.dir, output })).toMatch(/cache/);
});

test.each([
  ["added", { "out/mine": "mine" }, "out/mine"],
  ["edited", { "out/page": "mine" }, "out/page"],
  ["had there before the build, and edited", { "out/upload": "mine" }, "out/upload"],
  ["had there before the build, and removed", { "out/upload": null }, "out/upload"],
])("a restore leaves the output to the build when it has a file that the user %s", async (_, files, path) => {
  const [app, slot] = [projectAt(scratch()), join(scratch(), "slot")];
  const place = { dir: app.dir, output: ["out"] };
  app.write({ "out/upload": "private" });
  const before = stampsOf(place);
  app.write({ "out/page": "built" });
  await storeBuild(slot, key, place, { ...unless(fit), before });
  expect(readdirSync(slot).map((name) => readFileSync(join(slot, name), "utf8"))).not.toContain("private");
  expect(restoreBuild(slot, key, place)).toBeUndefined();

  app.write(files);
  const stamps = stampsOf(place);
  expect(restoreBuild(slot, key, place)).toBe(`${path} changed since the cached build`);
  expect(stampsOf(place)).toEqual(stamps);
});

test("a restore replaces what the stored build of another world wrote", async () => {
  const [app, slots] = [projectAt(scratch()), scratch()];
  const place = { dir: app.dir, output: ["out"] };
  for (const world of ["first", "second"]) {
    app.write({ out: null, "out/page": world, [`out/${world}`]: "" });
    await storeBuild(join(slots, world), key, place, unless(fit));
  }
  expect(restoreBuild(join(slots, "first"), key, place)).toBeUndefined();
  expect([readdirSync(join(app.dir, "out")).sort(), app.read("out/page")]).toEqual([["first", "page"], "first"]);
});
