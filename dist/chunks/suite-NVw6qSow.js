import { s as Halt } from "./errors-DKuVq1WO.js";
// src/kinds/suites/migration/suite.ts
function create() {
	return { run: () => Promise.reject(new Halt("unavailable", "this build cannot run the migration check yet")) };
}
export { create };
