export { n as getOctokit } from "./github-Y8vuEwJV.js";
