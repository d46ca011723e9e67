import http from "node:http";
import { n as Halt, s as messageOf } from "./model-errors.js";
import { t as formatDuration } from "./model-time.js";
import { n as MAX_HEADER_BYTES, o as isSameServer } from "./host-process-ports.js";
import { i as within, r as until } from "./host-process-wait.js";
// src/host/process/probe.ts
var LoginWall = class extends Halt {
	constructor(message) {
		super("broken", message);
	}
};
const REQUEST_TIME = 3e4, loginPath = /(^|\/)(log-?in|sign[-_]?in|sso(-api)?|auth|oauth2?|authorize)(\/|\.|$)/i, loginTitle = /<title[^>]*>(\s*(authentication required|log ?in|sign ?in)\b|[^<]{1,100}(\s-|[|–—·•:])\s*(log|sign) ?in\s*<)/i, urlOf = ({ url, health }) => new URL(`${url}/${(health ?? "").replace(/^\/+/, "")}`);
function awaitAnswer(endpoint, { timeout, signal, marker }) {
	let url = urlOf(endpoint), last = "gave no answer", streak = 0;
	return until({
		timeout,
		signal,
		expired: () => new Halt("broken", `${url} was not ready within ${formatDuration(timeout)}: it ${last}.`),
		interval: 500
	}, async (stop) => {
		let answer = await probe(endpoint, stop), stale = marker && answer.headers?.[marker.header] !== marker.value;
		return (streak = answer.up && !stale ? streak + 1 : 0) === 0 && (last = answer.up ? "still answered from another deployment" : answer.said), streak >= (marker?.times ?? 1) ? `${answer.said} at ${url.pathname}` : void 0;
	});
}
async function probe(endpoint, signal) {
	let expired = () => Error(`nothing in ${formatDuration(REQUEST_TIME)}`);
	try {
		return await within({
			timeout: REQUEST_TIME,
			signal,
			expired
		}, (stop) => follow(endpoint, stop));
	} catch (error) {
		if (error instanceof Halt) throw error;
		return {
			up: !1,
			said: `gave no answer (${messageOf(error)})`
		};
	}
}
async function get(url, headers, signal) {
	let client = url.protocol === "https:" ? await import("node:https") : http, options = {
		agent: !1,
		headers,
		signal,
		maxHeaderSize: MAX_HEADER_BYTES
	};
	return new Promise((resolve, reject) => void client.get(url, options, resolve).on("error", reject));
}
async function follow(endpoint, signal) {
	let { health, advice, publicUrl } = endpoint, first = urlOf(endpoint), aliases = [first, ...publicUrl ? [new URL(publicUrl)] : []], refused = (said, headers) => {
		if (advice === void 0) return {
			up: !1,
			said,
			headers
		};
		throw new LoginWall(`${first} ${said}, so the app was not reached. ${advice} If that is the app's own doing, set "app.health" to a path that anyone may read.`);
	}, cookies = new Map(), url = first;
	for (let hops = 0; hops <= 5; hops++) {
		let cookie = [endpoint.headers.cookie ?? [], ...cookies.values()].flat().join("; "), sent = {
			accept: "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
			"user-agent": "worldgate",
			...endpoint.headers,
			...cookie && { cookie }
		}, response = await get(url, sent, signal), { statusCode: status = 0, headers } = response, page = await pageStart(response, advice !== void 0), fault = headers["x-vercel-error"], said = `answered ${status}${fault ? ` (${fault})` : ""}`;
		if (advice === void 0 && health === void 0) return {
			up: status < 500,
			said,
			headers
		};
		for (let line of headers["set-cookie"] ?? []) cookies.set(line.replace(/=.*/s, ""), line.replace(/;.*/s, ""));
		if (status >= 300 && status < 400 && headers.location !== void 0) {
			let next = new URL(headers.location, url), place = `${next.origin}${next.pathname}`;
			if (loginPath.test(next.pathname)) return refused(`redirects to a login page, ${place}`, headers);
			if (!aliases.some((each) => isSameServer(next, each))) return refused(`redirects to another site, ${place}`, headers);
			url = new URL(first.origin + next.pathname + next.search);
			continue;
		}
		if (status === 401 || status === 403 || loginTitle.test(page)) return refused(advice === void 0 ? said : `asks for a login (${status})`, headers);
		let fromApp = status < 500 && ![
			402,
			408,
			429
		].includes(status);
		return fault ? {
			up: !1,
			said: `${said}, which is Vercel's own error page`,
			headers
		} : {
			up: health === void 0 ? fromApp : status < 300,
			said,
			headers
		};
	}
	return {
		up: !1,
		said: "redirected more than 5 times",
		headers: {}
	};
}
async function pageStart(response, wanted) {
	let page = "";
	if (wanted && /html/i.test(response.headers["content-type"] ?? "")) {
		for await (let chunk of response) if ((page += chunk).length >= 262144 || /<\/title>|<body/i.test(page)) break;
	}
	return response.destroy(), page;
}
export { awaitAnswer as n, probe as r, LoginWall as t };
