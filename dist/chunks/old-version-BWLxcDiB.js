export { n as oldVersionOf } from "./old-version-CgW6prLN.js";
