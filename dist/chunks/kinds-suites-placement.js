// src/kinds/suites/placement.ts
function runsIn(suite, fixture, world, placement) {
	let lists = (names, name) => names?.includes(name) ?? !0;
	return lists(world.fixtures, fixture.name) && lists(suite.worlds, world.name) && (lists(fixture.worlds, world.name) || placement?.alwaysIn === world.name);
}
function needsMock({ split, mocked }, others) {
	return split && mocked.length + others > 0;
}
export { runsIn as n, needsMock as t };
