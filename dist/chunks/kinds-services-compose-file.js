import { C as union, _ as object, c as boolean, g as number, s as array, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { join } from "node:path";
import { i as validate } from "./host-input-document.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as parseYaml } from "./host-input-yaml.js";
// src/kinds/services/compose/file.ts
const composeFileNames = [
	"compose.yaml",
	"compose.yml",
	"docker-compose.yml",
	"docker-compose.yaml"
], reference = /\$(?:\$|(\w+)|\{(\w+)(?:(:?)([-+?])((?:[^{}]|\{[^{}]*\})*))?\})/g;
function interpolate(text, variables) {
	return text.replace(reference, (whole, bare, braced, colon, operator, word) => {
		if (whole === "$$") return "$";
		let value = Object.hasOwn(variables, bare ?? braced) ? variables[bare ?? braced] : void 0, isSet = colon ? !!value : value !== void 0;
		return operator === "+" ? isSet ? interpolate(word, variables) : "" : operator === "-" && !isSet ? interpolate(word, variables) : value ?? "";
	});
}
function servicesSchema(variables) {
	let word = union([
		string(),
		number(),
		boolean()
	], "must be text or a number.").transform((value) => interpolate(String(value), variables)), words = array(word).nullish(), shortPort = word.transform((text) => {
		let [target, published] = text.split(":").reverse();
		return {
			target,
			published
		};
	}), port = union([shortPort, object({
		target: word,
		published: word.optional()
	})], "must be a port, like \"8025:80\".").transform(({ target = "", published = "" }) => ({
		target: Number.parseInt(target, 10),
		published: Number.parseInt(published, 10) || void 0
	})), pairs = array(word).transform((all) => Object.fromEntries(all.map((each) => each.split(/=(.*)/s, 2)))), path = union([word, object({ path: word }).transform(({ path }) => path)]), service = object({
		image: word.nullish(),
		build: union([word.transform((context) => ({
			context,
			dockerfile: void 0
		})), object({
			context: word.default("."),
			dockerfile: word.optional()
		})]).nullish(),
		command: union([word, array(word).transform((all) => all.join(" "))]).nullish(),
		ports: array(port).nullish(),
		environment: union([pairs, record(string(), word.nullable())], "must be a list or a map.").nullish(),
		env_file: union([path, array(path)], "must be a path or a list of paths.").nullish(),
		depends_on: union([words, record(string(), unknown()).transform(Object.keys)]).optional(),
		profiles: words
	});
	return object({ services: record(string(), service).nullish() }).transform(({ services }) => Object.entries(services ?? {}).map(([name, each]) => ({
		name,
		image: each.image ?? void 0,
		build: each.build ? {
			context: each.build.context,
			dockerfile: each.build.dockerfile
		} : void 0,
		command: each.command ?? void 0,
		ports: (each.ports ?? []).filter(({ target }) => target > 0),
		environment: Object.fromEntries(Object.entries(each.environment ?? {}).flatMap(([key, given]) => {
			let value = given ?? variables[key];
			return typeof value == "string" ? [[key, value]] : [];
		})),
		envFiles: [each.env_file ?? []].flat(),
		dependsOn: each.depends_on ?? [],
		profiles: each.profiles ?? []
	})));
}
function readComposeFile(root, file, variables = {}) {
	let document = parseYaml(readText(join(root, file), file, MiB), file);
	return {
		services: validate(document, servicesSchema(variables)),
		document
	};
}
export { readComposeFile as n, composeFileNames as t };
