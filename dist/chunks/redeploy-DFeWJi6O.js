export { r as withRedeploys } from "./redeploy-D5oLPdD5.js";
