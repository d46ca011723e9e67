import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";

const output = ".vercel/output";
const write = (path, json) => writeFileSync(`${output}/${path}`, JSON.stringify(json));

rmSync(output, { recursive: true, force: true });
mkdirSync(`${output}/static`, { recursive: true });
cpSync("handler.mjs", `${output}/functions/app.func/index.mjs`);
symlinkSync("app.func", `${output}/functions/health.func`);
write("functions/app.func/.vc-config.json", {
  runtime: "nodejs24.x",
  handler: "index.mjs",
  launcherType: "Nodejs",
  filePathMap: process.env.TRACED ? { "traced.txt": process.env.TRACED } : undefined,
});
write("static/build-env.json", process.env);
write("config.json", {
  version: 3,
  deploymentId: process.env.COLOUR,
  routes: [{ handle: "filesystem" }, { src: "/(.*)", dest: "/app" }],
});
console.log("Built with", process.env.PULLED_SETTING, process.env.VERCEL_OIDC_TOKEN);
