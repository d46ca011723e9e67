export { G as MiB, q as readBytes } from "./store-NWuijaY5.js";
