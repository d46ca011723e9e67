/** The folders in which frameworks and test runners keep what they can make again. They hold no source and no data. */
export const TOOL_CACHES: readonly string[] = [
  ...".next .nuxt .nitro .output .svelte-kit .astro .angular .react-router .tanstack .vinxi .expo".split(" "),
  ...".cache .turbo .nx .parcel-cache .vite .swc .gradle .nyc_output".split(" "),
  ..."__pycache__ .pytest_cache .mypy_cache .ruff_cache .tox".split(" "),
  ..."test-results playwright-report blob-report coverage".split(" "),
];
