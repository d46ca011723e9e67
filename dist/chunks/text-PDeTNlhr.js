export { K as MiB, J as readBytes } from "./store-D9bV6Afg.js";
