import { i as UsageError } from "./model-errors.js";
import { _ as object, x as string } from "./zod-v4-classic-schemas.js";
import { r as readConfig } from "./host-input-config-file.js";
import { n as lockedWorldgate } from "./host-packages-own-package.js";
import { createRequire } from "node:module";
import { join } from "node:path";
import { existsSync } from "node:fs";
// src/entry/init/uses.ts
const PLACEHOLDER = "YOUR_ORGANISATION/worldgate";
function isPlaceholder(repository) {
	return /^(YOUR_ORGANISATION|OWNER)\//i.test(repository);
}
function parseUses(value) {
	let [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./-]*)$/.exec(value.trim()) ?? [];
	if (repository && isPlaceholder(repository)) throw new UsageError(`--uses ${value}: replace ${repository.split("/")[0]} with the account that hosts worldgate.`);
	if (repository && ref) return {
		repository,
		ref
	};
	throw new UsageError(`--uses ${value}: must be owner/repo@ref, like acme/worldgate@v1.`);
}
function sourceOfDependency(spec) {
	let [, repository, ref] = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?#(\w[\w./-]*)$/.exec(spec) ?? [];
	return repository && ref && !isPlaceholder(repository) ? {
		repository,
		ref
	} : void 0;
}
const COMMIT = /^[0-9a-f]{40}$/;
function pinned(source, commit) {
	return source && commit && !COMMIT.test(source.ref) ? {
		...source,
		ref: commit,
		tag: source.ref
	} : source;
}
const dependency = object({ worldgate: string() }).optional().catch(void 0), manifest = object({
	dependencies: dependency,
	devDependencies: dependency,
	optionalDependencies: dependency
}).catch({}), released = object({
	version: string(),
	repository: object({ url: string() }),
	gitHead: string().regex(COMMIT).optional()
});
function findSource(written, root, top) {
	let installed = function(root, top) {
		if (existsSync(join(root, "package.json"))) return pinned(sourceOfDependency(Object.values(manifest.parse(readConfig(root, "package.json").value)).find(Boolean)?.worldgate ?? ""), lockedWorldgate(root, top)?.commit);
	}(root, top) ?? function() {
		let { data } = released.safeParse(createRequire(import.meta.url)("worldgate/package.json"));
		return data && pinned(sourceOfDependency(`${data.repository.url}#v${data.version}`), data.gitHead);
	}();
	return !written || written.tag && installed?.tag && installed.repository === written.repository ? installed : written;
}
function pinNote(target) {
	return COMMIT.test(target.replace(/.*@/, "")) ? "" : " # zizmor: ignore[unpinned-uses] the ref that was chosen";
}
function uses({ repository, ref, tag }, path) {
	return `${repository}${path ? `/${path}` : ""}@${ref}${tag && COMMIT.test(ref) ? ` # ${tag}` : pinNote(ref)}`;
}
// src/entry/init/ruleset.ts
const RULESET = ".github/rulesets/worldgate.json", GITHUB_ACTIONS_APP = 15368;
function rulesetFile(checks) {
	let textFor = (names) => `${JSON.stringify(function(names) {
		return {
			name: "worldgate",
			target: "branch",
			enforcement: "active",
			conditions: { ref_name: {
				include: ["~DEFAULT_BRANCH"],
				exclude: []
			} },
			rules: [{
				type: "required_status_checks",
				parameters: {
					strict_required_status_checks_policy: !1,
					required_status_checks: names.map((context) => ({
						context,
						integration_id: GITHUB_ACTIONS_APP
					}))
				}
			}],
			bypass_actors: [{
				actor_type: "RepositoryRole",
				actor_id: 5,
				bypass_mode: "always"
			}]
		};
	}(names), null, 2)}
`;
	return {
		path: RULESET,
		text: textFor(checks),
		isUnedited: (found) => found === textFor(found.match(/(?<="context": ")e2e-[^"]+/g) ?? [])
	};
}
export { findSource as a, pinNote as c, PLACEHOLDER as i, uses as l, RULESET as n, isPlaceholder as o, rulesetFile as r, parseUses as s, GITHUB_ACTIONS_APP as t };
