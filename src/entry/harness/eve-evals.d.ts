// eve is the fixture's dependency, not ours. This stands in for it while worldgate is compiled;
// the published types import the fixture's own.
declare module "eve/evals" {
  export type MockModelResponder = (request: { readonly lastUserMessage: string | null }) => unknown;
  export function mockModel(respond: MockModelResponder | string): object;
}
