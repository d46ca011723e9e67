// src/kinds/strategies/plain.ts
function withTraffic({ runs }, suite, judged) {
	let wasJudged = judged.evidence && judged.outcome !== "broken";
	return !suite.traffic || !wasJudged || runs.some((run) => run.suite === suite.name && run.requests) ? judged : {
		...judged,
		outcome: "broken",
		reason: "it sent the app no request. It must call WORLDGATE_URL"
	};
}
const partial = async (stack, suite, options) => {
	let { suite: _, requests, ...judged } = await stack.test(suite, options);
	return judged;
}, plain = async (stack, suite, options) => withTraffic(stack, suite, await partial(stack, suite, options));
export { plain as n, withTraffic as r, partial as t };
