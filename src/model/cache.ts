/** A cache that outlives the machine. Neither method rejects: trouble is a miss. */
export interface RemoteCache {
  /** Fills `paths` from `key`, or else from the newest key that starts with one of `prefixes`. Returns the key found. */
  restore(paths: readonly string[], key: string, prefixes?: readonly string[]): Promise<string | undefined>;
  save(paths: readonly string[], key: string): Promise<void>;
}
