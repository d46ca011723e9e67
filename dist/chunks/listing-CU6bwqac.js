export { i as liveLegsAround } from "./live-DGCuNrSL.js";
