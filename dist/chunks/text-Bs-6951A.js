export { X as MiB, Q as readBytes } from "./store-NUwqG30O.js";
