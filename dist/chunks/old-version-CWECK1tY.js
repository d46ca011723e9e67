export { n as oldVersionOf } from "./old-version-52VFNyCw.js";
