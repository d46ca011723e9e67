export { r as withRedeploys } from "./kinds-strategies-redeploy-redeploy.js";
