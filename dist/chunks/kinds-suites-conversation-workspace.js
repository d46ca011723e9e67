import { constants, existsSync, lstatSync, realpathSync } from "node:fs";
import { copyFile, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { a as readText, t as MiB } from "./host-input-text.js";
// src/kinds/suites/conversation/workspace.ts
const skipped = new Set([
	".git",
	".worldgate",
	".eve"
]), linked = new Set([
	"node_modules",
	".venv",
	"venv",
	"target"
]);
async function copyFixture(ctx, to, signal) {
	let copy = async (from, into, way) => {
		await mkdir(into, { recursive: !0 });
		for (let entry of await readdir(from, { withFileTypes: !0 })) {
			signal.throwIfAborted();
			let [source, target] = [join(from, entry.name), join(into, entry.name)];
			entry.name === way[0] ? await copy(source, target, way.slice(1)) : skipped.has(entry.name) || `${to}${sep}`.startsWith(`${source}${sep}`) || (way.length || linked.has(entry.name) ? await symlink(source, target) : entry.isSymbolicLink() ? await symlink(await readlink(source), target) : entry.isDirectory() ? await copy(source, target, []) : entry.isFile() && await copyFile(source, target, constants.COPYFILE_FICLONE));
		}
	}, way = relative(ctx.root, ctx.dir).split(sep).filter(Boolean);
	return await copy(ctx.root, to, way), realpathSync(join(to, ...way));
}
function readWorkFile(dir, path) {
	let file = join(dir, path);
	if (existsSync(file)) return lstatSync(file).isDirectory() ? "" : readText(file, path, 16 * MiB);
}
export { readWorkFile as n, copyFixture as t };
