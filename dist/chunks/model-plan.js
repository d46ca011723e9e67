// src/model/plan.ts
const baseSources = [
	"since",
	"event",
	"merge-base",
	"parent"
];
function checkName(world) {
	return `e2e-${world}`;
}
function decides(policy, release) {
	return policy === "required" || policy === "release" && release;
}
function kindOf({ kinds }, { fixture }, suite) {
	return kinds?.[`${fixture}/${suite}`];
}
function checksDeploy(kind) {
	return kind === "migration" || kind === "rollout" || kind === "upgrade";
}
export { kindOf as a, decides as i, checkName as n, checksDeploy as r, baseSources as t };
