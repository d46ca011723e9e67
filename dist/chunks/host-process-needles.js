const roll = (hash, byte) => (hash << 3 ^ byte) & 2 ** 18 - 1;
var Needles = class {
	#starts = new Uint8Array(2 ** 18);
	#byStart = new Map();
	#sorted;
	get isEmpty() {
		return this.#byStart.size === 0;
	}
	add(needle) {
		let start = needle.toString("latin1", 0, 6);
		this.#starts[needle.subarray(0, 6).reduce(roll, 0)] = 1, this.#byStart.set(start, (this.#byStart.get(start) ?? new Set()).add(needle.toString("latin1"))), this.#sorted = void 0;
	}
	find(bytes) {
		let spans = [], starts = this.#starts, text;
		for (let hash = 0, at = 0; at < bytes.length; at++) {
			if (hash = roll(hash, bytes[at] ?? 0), !starts[hash] || at + 1 < 6) continue;
			let start = at + 1 - 6;
			text ??= bytes.toString("latin1");
			let longest = 0;
			for (let needle of this.#byStart.get(text.slice(start, at + 1)) ?? []) needle.length > longest && text.startsWith(needle, start) && (longest = needle.length);
			longest && spans.push([start, start + longest]);
		}
		return spans;
	}
	unfinished(bytes) {
		this.#sorted ??= [...this.#byStart.values()].flatMap((needles) => [...needles]).sort();
		let sorted = this.#sorted;
		for (let end = bytes.subarray(-95).toString("latin1"); end; end = end.slice(1)) {
			let [low, high] = [0, sorted.length];
			for (; low < high;) {
				let middle = low + high >> 1;
				(sorted[middle] ?? "") <= end ? low = middle + 1 : high = middle;
			}
			if (sorted[low]?.startsWith(end)) return end.length;
		}
		return 0;
	}
};
export { Needles as t };
