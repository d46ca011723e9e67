import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
// src/host/process/path.ts
function pathOf(env) {
	return (env.PATH ?? "").split(delimiter).filter(Boolean);
}
function findProgram(name, dirs) {
	return dirs.map((dir) => join(dir, name)).find((path) => {
		try {
			return accessSync(path, constants.X_OK), statSync(path).isFile();
		} catch {
			return !1;
		}
	});
}
export { pathOf as n, findProgram as t };
