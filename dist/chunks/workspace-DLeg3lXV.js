import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-CwRPkEEe.js";
import { copyFile, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { X as MiB, et as readText } from "./store-NUwqG30O.js";
// src/kinds/suites/conversation/workspace.ts
var import_fs = __toESM(require_fs(), 1);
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
			entry.name === way[0] ? await copy(source, target, way.slice(1)) : skipped.has(entry.name) || `${to}${sep}`.startsWith(`${source}${sep}`) || (way.length || linked.has(entry.name) ? await symlink(source, target) : entry.isSymbolicLink() ? await symlink(await readlink(source), target) : entry.isDirectory() ? await copy(source, target, []) : entry.isFile() && await copyFile(source, target, import_fs.constants.COPYFILE_FICLONE));
		}
	}, way = relative(ctx.root, ctx.dir).split(sep).filter(Boolean);
	return await copy(ctx.root, to, way), (0, import_fs.realpathSync)(join(to, ...way));
}
function readWorkFile(dir, path) {
	let file = join(dir, path);
	if ((0, import_fs.existsSync)(file)) return (0, import_fs.lstatSync)(file).isDirectory() ? "" : readText(file, path, 16 * MiB);
}
export { readWorkFile as n, copyFixture as t };
