export { i as liveLegsAround } from "./run-live-listing2.js";
