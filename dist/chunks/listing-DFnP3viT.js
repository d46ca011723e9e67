export { i as liveLegsAround } from "./live-CwRPkEEe.js";
