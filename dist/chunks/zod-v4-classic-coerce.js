import { D as _coercedNumber, O as _coercedString, n as ZodNumber, r as ZodString } from "./zod-v4-classic-schemas.js";
// node_modules/zod/v4/classic/coerce.js
function string(params) {
	return _coercedString(ZodString, params);
}
function number(params) {
	return _coercedNumber(ZodNumber, params);
}
export { string as n, number as t };
