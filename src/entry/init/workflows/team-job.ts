/** A step of the team's own job that uses an action, with `${{ matrix.… }}` and `${{ env.… }}` already filled in. */
export interface TeamStep {
  readonly uses: string;
  readonly with: Readonly<Record<string, string>>;
}

/** What the job that runs the team's tests today says about the job that `init` writes. */
export interface TeamJob {
  /** All of them, in order. Those that set up a toolchain are picked from here. */
  readonly actions: readonly TeamStep[];
  /** The Debian packages that it installs with `apt-get`. */
  readonly packages: readonly string[];
  readonly timeoutMinutes?: number | undefined;
  /** Its labels, separated by commas. */
  readonly runsOn?: string | undefined;
}
