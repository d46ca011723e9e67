// src/host/process/semaphore.ts
var Semaphore = class {
	#size;
	#waiting = [];
	#free;
	constructor(size) {
		this.#size = size, this.#free = size;
	}
	async acquire(wanted = 1) {
		let units = Math.min(wanted, this.#size);
		return await new Promise((grant) => {
			this.#waiting.push({
				units,
				grant
			}), this.#serve();
		}), this.#receipt(units);
	}
	seize() {
		return this.#free--, this.#receipt(1);
	}
	#receipt(taken) {
		let units = taken;
		return () => {
			this.#free += units, units = 0, this.#serve();
		};
	}
	#serve() {
		for (let next = this.#waiting[0]; next && next.units <= this.#free; next = this.#waiting[0]) this.#waiting.shift(), this.#free -= next.units, next.grant();
	}
};
export { Semaphore as t };
