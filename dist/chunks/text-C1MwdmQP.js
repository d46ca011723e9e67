export { G as MiB, q as readBytes } from "./store-DwaiSHRN.js";
