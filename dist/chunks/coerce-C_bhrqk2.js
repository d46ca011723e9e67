import { Zt as ZodString, vn as _coercedString } from "./store-NUwqG30O.js";
// node_modules/zod/v4/classic/coerce.js
function string(params) {
	return _coercedString(ZodString, params);
}
export { string as t };
