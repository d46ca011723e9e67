export { t as MiB, r as readBytes } from "./host-input-text.js";
