import { s as placement } from "./kinds-eve-placement.js";
// src/kinds/apps/kinds.ts
function appKindOf(fixture) {
	return fixture.eve ? {
		placement,
		modelKey: "AI_GATEWAY_API_KEY",
		ownModel: fixture.eve.ownModel
	} : {};
}
export { appKindOf as t };
