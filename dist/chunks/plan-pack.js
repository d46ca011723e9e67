const span = (bin) => bin.lanes.at(-1) ?? 0, start = (bin, { leg }) => Math.max(bin.lanes[0] ?? 0, bin.busy.get(leg.fixture) ?? 0);
function soonest(bins, item) {
	let best = bins[0], earliest = start(best, item);
	for (let bin of bins) ((bin.lanes[0] ?? 0) - earliest || span(bin) - span(best)) >= 0 || (start(bin, item) - earliest || span(bin) - span(best)) >= 0 || (best = bin, earliest = start(bin, item));
	return best;
}
function fill(work, count, lanes) {
	let bins = Array.from({ length: count }, () => ({
		legs: [],
		lanes: Array(lanes).fill(0),
		busy: new Map()
	}));
	for (let item of work) {
		let bin = soonest(bins, item), end = start(bin, item) + item.seconds;
		bin.legs.push(item.leg.id), bin.lanes[0] = end, bin.lanes.sort((a, b) => a - b), bin.busy.set(item.leg.fixture, end);
	}
	return bins;
}
function fewest(work, most, lanes, budget) {
	let limit = Math.max(budget, work[0]?.seconds ?? 0), total = work.reduce((sum, { seconds }) => sum + seconds, 0), [low, high] = [Math.min(most, Math.max(1, Math.floor(total / lanes / limit))), most];
	for (let step = 1; low < high; step *= 2) {
		let middle = Math.min(low + step, low + high >> 1);
		fill(work, middle, lanes).every((bin) => span(bin) <= limit) ? high = middle : low = middle + 1;
	}
	return low;
}
function pack(legs, packing, timings, target) {
	let known = legs.flatMap(({ id }) => timings.legs[id] ?? []).sort((a, b) => a - b), typical = known[known.length >> 1] ?? 20;
	return ["run", "redeploy"].flatMap((stage) => {
		let work = legs.filter((leg) => leg.stage === stage).map((leg) => ({
			leg,
			seconds: Math.max(timings.legs[leg.id] ?? typical, .1)
		})).sort((a, b) => b.seconds - a.seconds);
		if (!work.length) return [];
		let share = 1 + Math.floor(254 * work.length / legs.length), most = Math.min(work.length, legs.length <= 256 || work.length === legs.length ? 256 : share), budget = target * .9 - timings.setup, asked = packing === "per-leg" ? most : packing;
		return fill(work, asked === "auto" ? fewest(work, most, timings.lanes, budget) : Math.min(asked, most), timings.lanes).map((bin, i) => ({
			name: `${stage}-${i + 1}`,
			stage,
			legs: bin.legs,
			seconds: Math.round(timings.setup + span(bin))
		}));
	});
}
function fitsOneJob(legs, timings, target) {
	return pack(legs.map((leg) => ({
		...leg,
		stage: "run"
	})), "auto", timings, target).length <= 1;
}
export { pack as n, fitsOneJob as t };
