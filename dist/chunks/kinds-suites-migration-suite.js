import { n as Halt } from "./model-errors.js";
import { t as againstBase } from "./kinds-strategies-migration.js";
// src/kinds/suites/migration/suite.ts
function create(options) {
	return {
		async prepare({ fixture }) {
			if (!fixture.app.migrate) throw new Halt("broken", `it has no migration to check. Set "app.migrate" in ${fixture.file}`);
		},
		strategy: (stack, suite) => againstBase(stack, suite.name, options)
	};
}
export { create };
