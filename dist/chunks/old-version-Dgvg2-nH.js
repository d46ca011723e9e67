export { n as oldVersionOf } from "./old-version-5ZVurGb_.js";
