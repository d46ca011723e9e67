export { n as getOctokit } from "./github-D8WBd1vR.js";
