/** Where one sort of app keeps its files. Folders are named from the fixture's directory. */
export interface Layout {
  /** The folders that its build reads, even where git ignores them. */
  readonly sources: readonly string[];
  /** The folders of its tests. */
  readonly tests: readonly string[];
  /** Matches the paths of the tests that planning reads. */
  readonly testFile: RegExp;
  /** The folder in which its tools keep their own state, which no build depends on. */
  readonly state: string;
  /** Globs of the fixtures that this layout puts in a project with no configuration. */
  fixturesIn(root: string): readonly string[];
  /** The package that a fixture with no package.json of its own is part of. */
  sharedPackage(dir: string): string | undefined;
}
