export { n as getOctokit } from "./actions-github-lib-github.js";
