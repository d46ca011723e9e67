// Plays the base's suites again on both schemas, and on the way keeps copies of the data at the chosen moments.
import type { Copy } from "../../services/postgres/instance.ts";
import type { Moment } from "../../services/postgres/replay/moments.ts";
import { type Ids, Player } from "../../services/postgres/replay/player.ts";
import type { Segment } from "../../services/postgres/replay/script.ts";
import type { SideBySide } from "../../services/postgres/replay/side-by-side.ts";
import type { Transaction } from "../../services/postgres/replay/transactions.ts";

/** The databases that a segment may begin with. */
type Beginnings = Readonly<Record<"seeded" | "migrated", Copy>>;

interface ReplayPlan {
  readonly segments: readonly Segment[];
  readonly moments: readonly Moment[];
  readonly old: Beginnings & { readonly ids: Ids };
  readonly upgraded: Beginnings;
  readonly signal: AbortSignal;
}

/** Gives the data at each moment that could be made. */
export async function replay(
  comparison: SideBySide,
  { segments, moments, old, upgraded, signal }: ReplayPlan,
): Promise<Map<Moment, Copy>> {
  const kept = new Map<Moment, Copy>();
  const playerOn = async ({ template }: Pick<Copy, "template">, known: Ids): Promise<Player> => {
    const database = template.sibling();
    await database.create(template);
    return new Player(database, signal, new Map(known));
  };

  const keep = async (player: Player, segment: Segment, before: Transaction | undefined): Promise<void> => {
    for (const moment of moments.filter((each) => each.segment === segment && each.before === before)) {
      await player.disconnect();
      const copy = await playerOn({ template: player.database }, player.ids);
      const { session } = before ?? moment.cause;
      const refusal =
        moment.steps.length &&
        (await copy.play({ session, steps: moment.steps, end: "commit" }).finally(() => copy.disconnect()));
      if (!refusal) kept.set(moment, { template: copy.database, created: old.seeded.created });
    }
  };

  for (const segment of segments) {
    const from = segment.seeded ? "seeded" : "migrated";
    const sides = { old: await playerOn(old[from], old.ids), migrated: await playerOn(upgraded[from], old.ids) };
    try {
      comparison.startOver();
      for (const transaction of segment.transactions) {
        await keep(sides.old, segment, transaction);
        await comparison.play(transaction, sides);
      }
      await keep(sides.old, segment, undefined);
      await comparison.describeRest(segment.transactions, sides);
    } finally {
      await Promise.all([sides.old.disconnect(), sides.migrated.disconnect()]);
    }
    if (segment !== segments.at(-1)) for (const { database } of Object.values(sides)) await database.drop();
  }
  return kept;
}
