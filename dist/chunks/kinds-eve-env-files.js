import { statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { a as readText, t as MiB } from "./host-input-text.js";
import { n as packageDirOf } from "./kinds-eve-layout.js";
// src/kinds/eve/env-files.ts
const ENV_FILES = [
	".env",
	".env.development",
	".env.local",
	".env.development.local"
];
function readEnvFiles(dir) {
	let found = new Map();
	for (let file of ENV_FILES) {
		let path = join(packageDirOf(dir), file);
		if (statSync(path, { throwIfNoEntry: !1 })?.isFile()) for (let [name, value = ""] of Object.entries(parseEnv(readText(path, file, MiB)))) found.set(name, {
			value,
			file
		});
	}
	return found;
}
export { readEnvFiles as t };
