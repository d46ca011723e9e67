import { search } from "../sources/repository.ts";
import { type Ecosystem, LISTEN, when } from "./ecosystem.ts";
import { moduleOf } from "./python.ts";

/** Its migrations are Alembic's and its tests pytest's, as in any Python project. */
export const fastapi: Ecosystem = {
  programs: { serve: /^fastapi (run|dev)\b/ },
  listens: [[/^(uvicorn|fastapi (run|dev)|flask (.* )?run)\b/, LISTEN]],
  guess(part) {
    const app = search(part, "**/*.py", /^(\w+)(?::\s*\w+)? = FastAPI\(/m);
    const health = search(part, "**/*.py", /@app\.get\(\s*["']((?:\/api)?\/(?:healthz?|ping))["']/);
    if (!app) return [];
    const folder = part.files("src/**").includes(app.file) ? " --app-dir src" : "";
    return [
      when(app, { start: `uvicorn ${moduleOf(part, app.file)}:${app.text}${folder}` }),
      when(health, { health: health?.text }),
    ];
  },
};
