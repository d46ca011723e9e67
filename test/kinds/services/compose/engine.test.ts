import { expect, test } from "vitest";
import { project } from "../../../support/project.ts";

test("with no container engine the leg is unavailable, and says how to get one", async () => {
  const made = project({
    "compose.yaml": { services: { files: { image: "localhost/box" } } },
    "e2e.json": { compose: "compose.yaml", suites: [{ run: "true", report: "none" }] },
  });
  const { legs } = await made.run([], { DOCKER_HOST: `unix://${made.dir}/absent` });
  const reason = expect.stringMatching(/Start Docker|has no docker\. Install it/);
  expect(legs["local/app"]).toMatchObject({ outcome: "unavailable", reason });
});
