import { d as notice } from "./actions-core-lib-core.js";
import { n as getOctokit, t as context } from "./actions-github-lib-github.js";
import { r as link, t as renderSummary } from "./gate-summary-summary.js";
import { t as pRetry } from "./p-retry-index.js";
import { t as sleep } from "./host-process-wait.js";
import { t as rateLimitWait } from "./host-github-rate-limit.js";
import { s as messageOf } from "./model-errors.js";
import { l as optional, t as printable } from "./entry-actions-log.js";
// src/host/github/comment.ts
const MARKER = "<!-- worldgate -->", SECTION = /<!-- section (\S+) -->\n(.*?)\n<!-- end -->/gs, LONGEST_WAIT = 6e4;
function isReadOnly(error) {
	return error instanceof Error && error.status === 403 && rateLimitWait(error) === void 0;
}
function patiently(call, pause) {
	return pRetry(call, {
		retries: 3,
		minTimeout: pause,
		factor: 3,
		async shouldRetry({ error }) {
			let wait = rateLimitWait(error);
			return wait === void 0 ? (error.status ?? 0) >= 500 : wait > LONGEST_WAIT ? !1 : (await sleep(wait), !0);
		}
	});
}
function withSection(body, key, text) {
	let sections = new Map([...body.replaceAll("\r\n", "\n").matchAll(SECTION)].map((match) => [match[1], match[2]]));
	sections.set(key, text.trim().replaceAll("<!--", "<!​--").replaceAll("\r", ""));
	let parts = [...sections].map(([name, content]) => `<!-- section ${name} -->
${content}
<!-- end -->`);
	return [MARKER, ...parts.sort()].join("\n\n");
}
async function keepComment(pull, key, text, pause = 1e3) {
	let github = getOctokit(pull.token, {
		baseUrl: pull.apiUrl,
		request: { signal: AbortSignal.timeout(3 * LONGEST_WAIT) }
	}), { issues } = github.rest, repo = {
		owner: pull.owner,
		repo: pull.repo
	}, thread = {
		...repo,
		issue_number: pull.number
	}, created, settle = async () => {
		let oldest = (await github.paginate(issues.listComments, {
			...thread,
			per_page: 100
		})).find(({ body, user, author_association: role }) => body?.startsWith(MARKER) && (user?.type === "Bot" || [
			"OWNER",
			"MEMBER",
			"COLLABORATOR"
		].includes(role ?? "")));
		oldest && created !== void 0 && created !== oldest.id && (await issues.deleteComment({
			...repo,
			comment_id: created
		}), created = void 0);
		let body = withSection(oldest?.body ?? "", encodeURIComponent(key), text);
		return body === oldest?.body || (oldest ? await issues.updateComment({
			...repo,
			comment_id: oldest.id,
			body
		}) : created = (await issues.createComment({
			...thread,
			body
		})).data.id, !1);
	};
	for (let round = 0; round < 4 && !await patiently(settle, pause); round++) await sleep(pause * (1 + Math.random()));
}
async function comment({ plan, document }) {
	let number = context.payload.pull_request?.number;
	if (number !== void 0) try {
		let pull = {
			...context.repo,
			number,
			apiUrl: context.apiUrl,
			token: optional("github-token") ?? ""
		}, run = `${context.serverUrl}/${pull.owner}/${pull.repo}/actions/runs/${context.runId}`, commit = String(context.payload.pull_request?.head?.sha).slice(0, 7), text = `${renderSummary(document, 6e3).trim()}

${link(`The run for ${commit}`, run)}`;
		await keepComment(pull, plan.worlds.join("+"), text);
	} catch (error) {
		notice(isReadOnly(error) ? "No comment was written, as the token is read-only: a fork's or Dependabot's, or one without `pull-requests: write`. The verdict is in the summary." : printable(`No comment was written (${messageOf(error)}). The verdict is in the summary.`));
	}
}
export { comment };
