export { n as oldVersionOf } from "./old-version-CUtwA6c1.js";
