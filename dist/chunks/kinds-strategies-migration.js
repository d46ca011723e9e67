import { basename } from "node:path";
import { t as changedSince } from "./host-git-changes.js";
import { S as tuple, _ as object, c as boolean, g as number, s as array, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { t as number$1 } from "./zod-v4-classic-coerce.js";
import { t as askGit } from "./host-git-git.js";
import { t as findRecord } from "./host-store-records.js";
import { n as Halt, o as codeOf, s as messageOf, t as Excuse } from "./model-errors.js";
import { B as connect, C as timestamp, H as identifier, N as asPostgres, S as tablesWritten, T as wordsIn, U as literal, W as query, _ as kindOf, a as unpack, b as tablesDeletedFrom, c as idsIn, d as shapesWithin, f as statementsIn, g as isCall, h as columnsOverwritten, l as constantsIn, m as bookkeeping, n as namesIn, o as MOST_SUITES, p as withoutLayout, r as merged, s as Recorder, u as shapeOf, v as ownName, w as uuid, x as tablesUpdated, y as tablesCreated } from "./kinds-services-postgres-shared-names.js";
import { isDeepStrictEqual } from "node:util";
import { i as few, o as withDetail, r as count } from "./model-words.js";
import { n as judge, r as unproved, t as NO_ROWS } from "./kinds-suites-migration-findings.js";
import { n as ofOldVersion, r as oldVersionOf, t as noteHowToDeclare } from "./kinds-suites-old-version.js";
import { n as runsIn } from "./kinds-suites-placement.js";
// src/kinds/services/postgres/inspect/schema.ts
const CAUTIOUSLY = "SET LOCAL search_path = pg_catalog, pg_temp; SET LOCAL lock_timeout = '5s';", notOfExtension = (oid) => `${oid} NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`, OWN = `
  spaces AS (SELECT oid, CASE nspname WHEN 'public' THEN '' ELSE nspname || '.' END AS prefix FROM pg_namespace
    WHERE nspname !~ '^(pg_|information_schema$)' AND ${notOfExtension("oid")}),
  relations AS (SELECT c.oid, relname, relkind, relrowsecurity, relpersistence, relacl, relowner, prefix || relname AS name
    FROM pg_class c JOIN spaces s ON s.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'c') AND NOT relispartition AND ${notOfExtension("c.oid")})`, CATALOG = `${CAUTIOUSLY} WITH ${OWN}
SELECT coalesce(json_agg(json_build_array(kind, "table", label, name, coalesce(definition, '')) ORDER BY label), '[]') FROM (
  SELECT CASE WHEN relkind IN ('v', 'm') THEN 'view' WHEN relkind = 'c' THEN 'type' ELSE 'table' END::text AS kind,
    relname::text AS "table", name::text AS label, relname::text AS name,
    concat_ws(' ', pg_get_viewdef(oid), CASE WHEN relrowsecurity THEN 'with row security' END,
      CASE relpersistence WHEN 'u' THEN 'unlogged' END,
      (SELECT 'grant ' || string_agg(DISTINCT privilege_type || ' to ' || coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'), ', ')
        FROM aclexplode(relacl) WHERE grantee <> relowner)) AS definition FROM relations
  UNION ALL SELECT 'column', relname, name || '.' || attname, attname, concat_ws(' ', format_type(atttypid, atttypmod),
      CASE WHEN attnotnull THEN 'not null' END, 'default ' || pg_get_expr(adbin, adrelid),
      CASE WHEN attidentity <> '' THEN 'identity' END,
      (SELECT 'collate ' || collname FROM pg_collation WHERE oid = attcollation AND collname <> 'default'))
    FROM relations r JOIN pg_attribute ON attrelid = r.oid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE attnum > 0 AND NOT attisdropped AND relkind NOT IN ('v', 'm')
  UNION ALL SELECT 'constraint', relname, conname || ' on ' || name, conname, pg_get_constraintdef(c.oid)
    FROM relations r JOIN pg_constraint c ON conrelid = r.oid WHERE contype <> 'n' AND conparentid = 0
  UNION ALL SELECT 'index', r.relname, i.relname || ' on ' || name, i.relname,
      pg_get_indexdef(indexrelid) || CASE WHEN indisvalid THEN '' ELSE ' invalid' END
    FROM relations r JOIN pg_index ON indrelid = r.oid JOIN pg_class i ON i.oid = indexrelid
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
  UNION ALL SELECT 'trigger', relname, tgname || ' on ' || name, tgname, pg_get_triggerdef(t.oid)
    FROM relations r JOIN pg_trigger t ON tgrelid = r.oid WHERE NOT tgisinternal
  UNION ALL SELECT 'policy', relname, polname || ' on ' || name, polname,
      concat_ws(' ', polcmd, pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid))
    FROM relations r JOIN pg_policy ON polrelid = r.oid
  UNION ALL SELECT 'function', '', prefix || proname || '(' || pg_get_function_identity_arguments(p.oid) || ')', proname,
      pg_get_functiondef(p.oid)
    FROM pg_proc p JOIN spaces s ON s.oid = pronamespace WHERE prokind IN ('f', 'p') AND ${notOfExtension("p.oid")}
  UNION ALL SELECT 'type', '', prefix || typname, typname, concat_ws(' ', format_type(nullif(typbasetype, 0), typtypmod),
      (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumlabel) FROM pg_enum WHERE enumtypid = t.oid),
      (SELECT string_agg(pg_get_constraintdef(oid), ' ' ORDER BY conname) FROM pg_constraint WHERE contypid = t.oid))
    FROM pg_type t JOIN spaces s ON s.oid = typnamespace WHERE typtype IN ('e', 'd') AND ${notOfExtension("t.oid")}
  UNION ALL SELECT 'sequence', '', prefix || relname, relname, ''
    FROM pg_class c JOIN spaces s ON s.oid = relnamespace
    WHERE relkind = 'S' AND c.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype IN ('a', 'i', 'e'))
  UNION ALL SELECT 'extension', '', extname, extname, '' FROM pg_extension
) objects`, objects = array(tuple([
	string(),
	string(),
	string(),
	string(),
	string()
]));
async function readSchema(url) {
	let all = objects.parse(await query(url, CATALOG)).filter(([, table]) => !bookkeeping.test(table));
	return new Map(all.map(([kind, table, label, name, definition]) => [`the ${kind} ${label}`, {
		kind,
		table,
		name,
		definition
	}]));
}
const essence = (each) => each && withoutLayout(each.definition).replace(timestamp, "").replace(uuid, "").replace(ownName, "");
function differences(from, to) {
	return [...new Set([...from.keys(), ...to.keys()])].map((label) => ({
		label,
		from: from.get(label),
		to: to.get(label)
	})).filter((each) => each.from?.definition !== each.to?.definition && essence(each.from) !== essence(each.to));
}
const view = object({
	timed: boolean(),
	tables: array(object({
		oid: number(),
		name: string(),
		bare: string(),
		file: number().nullable(),
		indexes: record(string(), number().nullable()).nullable(),
		scans: number(),
		locks: array(string())
	}))
}), LOOK = `WITH ${OWN}, mine AS MATERIALIZED (SELECT relation, mode FROM pg_locks WHERE pid = pg_backend_pid()
    AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock'))
  SELECT json_build_object(
    'timed', EXISTS (SELECT FROM unnest('{lock,statement,transaction}'::text[]) kind
      WHERE current_setting(kind || '_timeout', true) <> '0'),
    'tables', coalesce(json_agg(t), '[]')) FROM (
  SELECT oid::bigint, name, relname AS bare, pg_relation_filenode(oid)::bigint AS file,
    (SELECT json_object_agg(indexrelid, pg_relation_filenode(indexrelid)::bigint) FROM pg_index WHERE indrelid = r.oid) AS indexes,
    pg_stat_get_xact_numscans(oid) + (SELECT coalesce(sum(pg_stat_get_xact_numscans(inhrelid)), 0) FROM pg_inherits
      WHERE inhparent = r.oid) AS scans,
    ARRAY(SELECT mode FROM mine WHERE relation = r.oid) AS locks
  FROM relations r WHERE relkind IN ('r', 'p')) t`;
async function look(player) {
	let json = (await player.sql(LOOK)).rows[0]?.[0];
	return json ? view.parse(JSON.parse(json)) : void 0;
}
function* blockingsOf(step, before, after, altered) {
	let { kind, shape, text: statement } = step, now = new Map(after.tables.map((each) => [each.oid, each])), alters = kind !== "cleanup" && !/^lock\b/.test(shape);
	for (let { oid, name: table, bare, file, indexes, scans, locks: held } of before.tables) {
		let next = now.get(oid), locks = next?.locks ?? ["AccessExclusiveLock"], rewritten = alters && next && next.file !== file, found = {
			table,
			blocks: rewritten || locks.includes("AccessExclusiveLock") ? "reads and writes" : "writes",
			statement
		}, reindexed = alters && Object.entries(indexes ?? {}).some(([index, old]) => (next?.indexes?.[index] ?? old) !== old), locked = alters && locks.length > held.length;
		(locked || kind === "definition" && held.length && wordsIn(shape).has(bare)) && altered.add(oid);
		let isOnlyReferred = /\breferences\b/.test(shape) && !wordsIn(shape).has(bare);
		rewritten ? yield {
			...found,
			kind: "rewrite"
		} : (reindexed || altered.has(oid) && next && next.scans > scans && !isOnlyReferred) && (yield {
			...found,
			kind: "scan"
		}), locked && !before.timed && !after.timed && (yield {
			...found,
			kind: "no-timeout"
		});
	}
}
async function watchLocks(player, migration, isRoutine) {
	let existing = new Set((await look(player))?.tables.filter(({ bare }) => !bookkeeping.test(bare)).map(({ oid }) => oid)), found = new Map(), repeats = new Map(), watch = async (step, altered) => {
		let nth = (repeats.get(step.shape) ?? 0) + 1;
		repeats.set(step.shape, nth);
		let before = !/^(set|savepoint|release|rollback)\b/.test(step.shape) && nth <= 20 && !isRoutine(step) ? await look(player) : void 0, { error } = await player.send(step), after = before && await look(player);
		if (before && after) {
			let old = {
				...before,
				tables: before.tables.filter(({ oid }) => existing.has(oid))
			};
			for (let each of blockingsOf(step, old, after, altered)) found.has(`${each.kind} ${each.table}`) || found.set(`${each.kind} ${each.table}`, each);
		}
		return step.failed ? void 0 : error?.message;
	};
	for (let { session, steps, end } of migration) {
		let altered = new Set();
		await player.begin({
			session,
			end: end ?? "commit"
		});
		for (let step of steps) {
			let refusal = await watch(step, altered);
			if (refusal && !end && (await player.sql("ROLLBACK"), refusal = await watch(step, altered)), refusal) throw Error(refusal);
		}
		await player.sql(end ?? "commit");
	}
	return [...found.values()].filter(({ kind, table }) => kind !== "scan" || !found.has(`rewrite ${table}`));
}
// src/kinds/services/postgres/replay/transactions.ts
const stepsOf = (transactions) => transactions.flatMap(({ steps }) => steps);
function pieceOf(text) {
	let shape = shapeOf(text);
	return {
		text,
		shape,
		kind: /^do\b/.test(shape) && /\btruncate\b/i.test(text) ? "cleanup" : kindOf(shape)
	};
}
const preparedName = (shape) => /^(?:prepare|deallocate(?: prepare)?) (?!all$)"?([\w$]+)/.exec(shape)?.[1];
function transactionsOf(statements) {
	let read = new Map(), done = [], open = new Map(), prepared = new Set(), close = (session, end) => {
		let steps = open.get(session);
		open.delete(session), steps?.length && done.push({
			session,
			steps,
			end
		});
	}, closeAll = () => {
		for (let session of open.keys()) close(session, "rollback");
	};
	for (let statement of statements) {
		let { session, alone, failed } = statement;
		alone && closeAll();
		let parts = read.get(statement.text) ?? statementsIn(statement.text).map(pieceOf);
		read.set(statement.text, parts);
		let implicit = parts.length > 1 && !open.has(session) && !alone;
		for (let part of parts) {
			let { kind } = part;
			if (kind === "commit" || kind === "rollback" ? close(session, failed ? "rollback" : kind) : alone || kind !== "begin" && !implicit || open.has(session) || open.set(session, []), kind === "begin" && (implicit = !1), kind === "begin" || kind === "commit" || kind === "rollback") continue;
			let name = preparedName(part.shape);
			if (name && part.shape.startsWith("prepare") && prepared.add(name), name && !prepared.has(name)) continue;
			let step = {
				...statement,
				...part
			};
			open.get(session)?.push(step) || done.push({
				session,
				steps: [step]
			});
		}
		implicit && close(session, failed ? "rollback" : "commit");
	}
	return closeAll(), done;
}
function withAppInProcess(statements) {
	let anyway = new Set(statements.flatMap(({ suite, text }) => suite ? [] : text)), served = new Set(statements.flatMap(({ suite, session, text }) => session.ofApp && !anyway.has(text) && suite || [])), sessions = new Map();
	return statements.map((each) => {
		if (each.session.ofApp || !each.suite || served.has(each.suite)) return each;
		let session = sessions.get(each.session) ?? {
			...each.session,
			ofApp: !0
		};
		return sessions.set(each.session, session), {
			...each,
			session
		};
	});
}
function segmentsOf({ migration, suites }, suite) {
	let ofMigration = new Set(stepsOf(transactionsOf(migration)).map(({ shape }) => shape)), tables = [...ofMigration].flatMap(tablesCreated), all = transactionsOf(withAppInProcess(suites).filter((each) => !suite || (each.suite ?? suite) === suite)), migrators = new Set(all.filter(({ steps }) => steps.some(({ kind }) => kind === "definition")).map(({ session }) => session)), isPlayed = ({ kind, shape, session }) => kind === "definition" || kind === "outside" ? !1 : !(migrators.has(session) && ofMigration.has(shape)) || kind === "setting" || kind === "undo" || /^(savepoint|release)\b/.test(shape), wipes = ({ shape, failed }) => !failed && (/^drop (owned|schema)\b/.test(shape) || /^drop table\b/.test(shape) && tables.some((each) => wordsIn(shape).has(each))), segments = [], current = new Map(), begin = (database, seeded) => {
		let segment = {
			seeded,
			transactions: []
		};
		return segments.push(segment), current.set(database, segment), segment;
	};
	for (let transaction of all) {
		let { session, end } = transaction;
		for (let step of transaction.steps) if (step.kind === "outside" && !step.failed) for (let { name } of namesIn(step.text)) current.delete(name);
		else end !== "rollback" && wipes(step) && begin(session.database, !1);
		let steps = transaction.steps.filter(isPlayed), segment = current.get(session.database) ?? begin(session.database, session.own);
		steps.length && segment.transactions.push({
			...transaction,
			steps
		});
	}
	let seen = new Set(), kept = 0;
	return segments.filter(({ transactions }) => {
		let known = seen.size, steps = stepsOf(transactions).filter(isAboutData);
		for (let { shape } of steps) seen.add(shape);
		return steps.length > 0 && (kept++ < 8 || seen.size > known);
	});
}
function isAboutData({ kind, shape }) {
	let readsCatalog = /\bfrom \(?"?(pg_\w+|information_schema)\b/.test(shape), isBare = /^(savepoint|release|show|set)\b|^select (\?|\$\d|(pg_catalog\.)?(now|version|current_\w+|pg_\w+)\b)(?!.*\bfrom\b)/.test(shape);
	return kind === "query" && !readsCatalog && !isBare;
}
function add(rows, table, step, shape) {
	let note = (trait) => rows.traits.size < 500 && rows.traits.add(`${table} ${trait}`);
	note(`statement ${shape}`), note(`writes ${Math.min(3, Math.floor(Math.log2(++rows.writes)))}`);
	for (let [index, value] of [...step.parameters ?? [], ...constantsIn(step.text)].slice(0, 50).entries()) {
		let place = `${shape} ${index}`, text = value?.slice(0, 100).toString();
		text === void 0 ? note(`${place} null`) : (note(`${place} ${/^-?[\d.]+$/.test(text) ? Math.sign(Number(text)) : `text ${Math.round(Math.log2(value?.length ?? 0) / 2)}`}`), rows.latest.get(place) === text.toLowerCase() && note(`${place} repeat`), rows.latest.set(place, text.toLowerCase()));
	}
}
function rolledBackTables(transactions, written) {
	let balance = new Map();
	for (let { steps, end } of transactions) for (let table of new Set(steps.flatMap(written))) balance.set(table, (balance.get(table) ?? 0) + (end === "rollback" ? 1 : -1));
	return new Set([...balance].flatMap(([table, sum]) => sum >= 0 ? table : []));
}
const isSame = (a, b) => a.segment === b.segment && a.before === b.before && a.steps.length === b.steps.length;
function* candidatesIn(segment, tables, shapes) {
	let written = (step) => {
		let all = isCall(step.shape) && isAboutData(step) ? ["()"] : tablesWritten(step.shape);
		return step.failed ? [] : all.filter((each) => tables.has(each));
	}, rolledBack = rolledBackTables(segment.transactions, written), live = new Map(), cause;
	function* peak(before, steps = []) {
		cause && (yield {
			segment,
			before,
			steps,
			cause,
			traits: [...live.values()].flatMap(({ traits }) => [...traits])
		}), cause = void 0;
	}
	let isRemoval = ({ shape }) => /^(truncate|do)\b/.test(shape) || tablesDeletedFrom(shape).some((each) => tables.has(each)), remove = ({ shape, kind }) => {
		kind === "cleanup" && !shape.startsWith("delete") && live.clear();
		for (let table of tablesDeletedFrom(shape)) live.delete(table);
	};
	for (let transaction of segment.transactions) {
		let { steps, end } = transaction, isUndone = end === "rollback";
		if (isUndone && !steps.flatMap(written).some((table) => rolledBack.has(table))) continue;
		!isUndone && steps.some(isRemoval) && (yield* peak(transaction));
		let [committed, committedCause] = [isUndone ? structuredClone(live) : live, cause];
		for (let [index, step] of steps.entries()) {
			isUndone && (step.kind === "undo" || step.failed || isRemoval(step)) && (yield* peak(transaction, steps.slice(0, index))), isUndone && step.kind === "undo" && (live = new Map()), isRemoval(step) && remove(step);
			for (let table of written(step)) {
				let rows = live.get(table) ?? {
					writes: 0,
					traits: new Set(),
					latest: new Map()
				};
				live.set(table, rows), shapes.has(step.shape) || shapes.set(step.shape, shapes.size), add(rows, table, step, shapes.get(step.shape) ?? 0), cause = step;
			}
		}
		isUndone && (yield* peak(transaction, steps), [live, cause] = [committed, committedCause]);
	}
	yield* peak(void 0);
}
function momentsOf(segments, tables, mayReachAny) {
	let shapes = new Map(), shown = new Set(), chosen = [], choose = (wanted, most) => {
		for (let left = most; left > 0; left--) {
			let best;
			for (let segment of segments) for (let moment of candidatesIn(segment, wanted, shapes)) {
				let gain = moment.traits.filter((trait) => !shown.has(trait)).length;
				gain > (best?.gain ?? 0) && (best = {
					moment,
					gain
				});
			}
			if (!best) return;
			let { moment } = best;
			chosen.some((each) => isSame(each, moment)) || chosen.push(moment);
			for (let trait of moment.traits) shown.add(trait);
		}
	};
	return choose(new Set(tables.concerned), 4), (mayReachAny || tables.concerned.some((table) => !shown.has(`${table} writes 0`))) && choose(new Set([...tables.all, "()"]), Math.max(1, 4 - chosen.length)), chosen;
}
// src/kinds/services/postgres/replay/side-by-side.ts
const ofSchema = /^(42|0A|3F)/, ofCircumstance = /^(25P02|3B|40|53|55P03|57)/, ofOtherRows = /^(23503|23505|23P01|23001)$/, involvesOthers = /\bpg_(sleep\w*|terminate_backend|cancel_backend|advisory_(xact_)?lock\w*|reload_conf)\b/, RESULT_CHANGED = {
	code: "0A000",
	message: "cached plan must not change result type"
};
function preparesAgain({ name = "", session }) {
	return session.settings.application_name === "postgres.js" || /^(__asyncpg|S_\d|a\d+$)/.test(name);
}
var SideBySide = class {
	breaks = new Map();
	admitted = new Map();
	judged = new Set();
	#changed;
	#types = new Map();
	#apart = !1;
	constructor(changedConstraints) {
		this.#changed = changedConstraints;
	}
	#isOwnFault({ shape, alone }, { code, constraint = "" }) {
		return ofSchema.test(code) ? !0 : this.#apart || alone ? /^(23502|23514|22)/.test(code) && !/\bselect\b/.test(shape) : !ofOtherRows.test(code) || this.#changed.has(constraint);
	}
	#compare(step, then, now, inTransaction) {
		if (step.kind !== "query" || ofCircumstance.test(then.error?.code ?? "") || now.error && ofCircumstance.test(now.error.code)) return;
		let reshaped = step.name && !then.error && then.columns !== now.columns && (inTransaction || !preparesAgain(step)), error = now.error ?? (reshaped ? RESULT_CHANGED : void 0), isNew = error && (!then.error || ofSchema.test(error.code) && !ofSchema.test(then.error.code)), key = `${step.session.ofApp} ${step.shape}`;
		isNew && this.#isOwnFault(step, error) && !this.breaks.has(key) && this.breaks.set(key, {
			step,
			error
		}), step.failed && step.session.ofApp && !now.error && !this.#apart && then.error?.constraint && this.admitted.set(then.error.constraint, {
			step,
			error: then.error
		}), !then.error && isAboutData(step) && this.judged.add(step.shape), !then.error != !now.error && (this.#apart = !0);
	}
	async #typed(step, { old }) {
		if (!step.parameters?.some((value, index) => value instanceof Uint8Array && !step.types?.[index])) return step;
		this.#types.has(step.text) || this.#types.set(step.text, (await (await old.connection).describe(step)).types);
		let asked = this.#types.get(step.text), types = step.parameters.map((value, index) => step.types?.[index] || value instanceof Uint8Array && asked?.[index] || 0);
		return {
			...step,
			types
		};
	}
	startOver() {
		this.#apart = !1;
	}
	async play(transaction, sides) {
		let { old, migrated } = sides, { steps, end } = transaction, wasApart = this.#apart;
		await Promise.all([old.begin(transaction), migrated.begin(transaction)]);
		for (let each of steps.filter(({ shape }) => !involvesOthers.test(shape))) {
			let step = await this.#typed(each, sides);
			this.#compare(step, ...await Promise.all([old.send(step), migrated.send(step)]), end === "commit");
		}
		if (!end) return;
		let [then, now] = await Promise.all([old.sql(end), migrated.sql(end)]), last = steps.findLast(isAboutData);
		last && now.error && this.#compare(last, then, now, !0), end === "rollback" && (this.#apart = wasApart);
	}
	async describeRest(transactions, { old, migrated }) {
		let tried = new Set();
		for (let { session, steps } of transactions) for (let step of steps) {
			if (!isAboutData(step) || this.judged.has(step.shape) || tried.has(step.shape)) continue;
			tried.add(step.shape);
			let describe = async (player) => (await player.begin({ session }), (await player.connection).describe(step));
			this.#compare(step, ...await Promise.all([describe(old), describe(migrated)]), !1);
		}
	}
};
// src/kinds/services/postgres/inspect/contents.ts
const tables = array(object({
	name: string(),
	bare: string(),
	oid: number(),
	qualified: string(),
	columns: array(object({
		name: string(),
		number: number(),
		type: string(),
		sequence: string().nullable()
	}))
})), TABLES = `${CAUTIOUSLY} WITH ${OWN} SELECT coalesce(json_agg(t), '[]') FROM (
  SELECT name, relname AS bare, oid::bigint, oid::regclass::text AS qualified,
    ARRAY(SELECT json_build_object('name', attname, 'number', attnum, 'type', format_type(atttypid, atttypmod),
        'sequence', (SELECT min(seqrelid::regclass::text) FROM pg_sequence
          WHERE atttypid IN (20, 21, 23) AND seqincrement > 0 AND has_sequence_privilege(seqrelid, 'SELECT') AND seqrelid IN (
            SELECT objid FROM pg_depend WHERE (refclassid, refobjid, refobjsubid, deptype) = (1259, r.oid, attnum, 'i')
            UNION SELECT refobjid FROM pg_attrdef d JOIN pg_depend ON (classid, objid) = (d.tableoid, d.oid)
              WHERE (adrelid, adnum) = (r.oid, attnum))))
      FROM pg_attribute WHERE attrelid = r.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns
  FROM relations r WHERE relkind IN ('r', 'p') AND has_table_privilege(oid, 'SELECT')) t`, families = [
	[/^(smallint|integer|bigint|real|double precision|numeric(\(.*\))?)$/, (column) => `length(rtrim(translate(split_part(to_char(${column}, '9.99999EEEE'), 'e', 1), ' -.', ''), '0'))`],
	[/^(text|character( varying)?(\(\d+\))?)$/, (column) => `length(rtrim(${column}))`],
	[/^(date|timestamp.* zone)$/, (column) => `(${column}::text ~ ' (?!00:00:00)\\d')::int`]
], familyOf = (type) => families.find(([pattern]) => pattern.test(type));
function summary({ qualified, columns }) {
	return `(SELECT to_json(ARRAY[count(*)${columns.map(({ name, type, sequence }) => {
		let column = identifier(name), text = `${column}::text COLLATE "C"`, hash = `CASE WHEN ${text} NOT IN ('', '{}', '[]', 'null') THEN hashtext(${text}) END`, next = `(SELECT last_value::numeric + is_called::int FROM ${sequence})`;
		return `, count(${hash}), (min(${hash}) <> max(${hash}))::int, sum(${hash}),
      sum(${familyOf(type)?.[1](column) ?? 0}), ${sequence ? `(max(${column}) >= ${next})::int` : 0}`;
	}).join("")}]) FROM ${qualified})`;
}
async function readContents(url) {
	let all = tables.parse(await query(url, TABLES)), sql = `${CAUTIOUSLY} SET LOCAL jit = off; SELECT to_json(ARRAY[${all.map(summary)}]::json[])`, figures = array(array(number$1())).parse(await query(url, sql));
	return all.map(({ columns, ...table }, index) => {
		let [rows = 0, ...rest] = figures[index] ?? [], measured = columns.map(({ name, number, type }, at) => {
			let [filled = 0, varied, digest = 0, detail = 0, behind] = rest.slice(5 * at);
			return {
				name,
				number,
				type,
				filled,
				varied: varied === 1,
				digest,
				detail,
				behind: behind === 1
			};
		});
		return {
			...table,
			rows,
			columns: measured
		};
	});
}
const note = (deed) => ({
	question: "data",
	level: "note",
	text: `This change's migration ${deed}.`
}), lost = (deed, detail = "Copy the values before they go, and remove the old ones in a later release.") => ({
	...note(deed),
	level: "fail",
	detail
});
function findTable(all, { name, oid }) {
	return all.find((each) => each.name === name) ?? all.find((each) => each.oid === oid);
}
function findColumn(table, { name, number }) {
	return table?.columns.find((each) => each.name === name) ?? table?.columns.find((each) => each.number === number);
}
function lossesBetween(before, after, { migrated, isUsed, statements }) {
	let arrivals = after.flatMap((table) => {
		let old = findTable(before, table);
		return table.columns.filter((column) => findColumn(old, column)?.digest !== column.digest);
	}), hasMoved = ({ digest, filled }) => arrivals.some((each) => each.digest === digest && each.filled === filled), writesTo = ({ bare }) => statements.filter((each) => tablesWritten(each).includes(bare)), names = (shape, ...all) => all.every((name) => wordsIn(shape).has(name)), haveMoved = (table, missing) => after.some((other) => {
		let gain = other.rows - (findTable(before, other)?.rows ?? 0);
		if (gain <= 0 || bookkeeping.test(other.bare)) return !1;
		let isCopied = writesTo(other).some((each) => names(each, table.bare));
		return gain === missing ? isCopied || table.columns.every(({ name }) => other.columns.some((each) => each.name === name)) || table.columns.some((each) => each.filled && !/int/.test(each.type) && hasMoved(each)) : isCopied && missing === table.rows;
	});
	function ofColumn(table, now, old) {
		let column = findColumn(now, old), name = `${table.name}.${old.name}`;
		if (column?.behind && !old.behind) return lost(`leaves the sequence of ${name} behind its rows, so a new row would get a value that is taken`, "Move the sequence past the highest value, with setval.");
		if (!old.filled || column?.digest === old.digest) return;
		if (hasMoved(old)) return column && note(`moves the values of ${name} to another column`);
		if (!column && arrivals.some(({ filled }) => filled) && statements.some((each) => names(each, table.bare, old.name))) return note(`seems to move the values of ${name} to another column before it drops that one`);
		if (!column && !isUsed(table.bare, old.name)) return;
		if (!column) return lost(`drops ${name}, which holds values that the base branch's code uses`);
		if (column.filled < old.filled) return lost(`loses values of ${name}`);
		let isReplaced = (column.number !== old.number || now.oid !== table.oid) && !writesTo(table).length, isOverwritten = writesTo(table).some((each) => columnsOverwritten(each).includes(old.name));
		if (old.varied && !column.varied && !column.type.startsWith("timestamp") || isReplaced || isOverwritten) return lost(`loses values of ${name}: it overwrites them all`);
		let onlyGains = now.rows > table.rows && !statements.flatMap(tablesUpdated).includes(table.bare);
		if (column.type === old.type) return onlyGains ? void 0 : note(`rewrites values of ${name}`);
		if (!(familyOf(column.type) !== familyOf(old.type) || column.detail >= old.detail)) return lost(`loses part of the values of ${name}, which do not fit the type ${column.type}`, "Choose a type that holds them.");
	}
	return before.flatMap((table) => {
		let now = findTable(after, table), own = findTable(migrated, table)?.rows ?? 0;
		if (table.rows <= own || bookkeeping.test(table.bare)) return [];
		let missing = table.rows - (now?.rows ?? 0);
		return now && missing <= 0 ? table.columns.flatMap((column) => ofColumn(table, now, column) ?? []) : haveMoved(table, missing) ? note(`seems to move ${count(missing, "row")} of ${table.name} to another table`) : now ? missing <= own && now.rows ? note(`deletes rows of ${table.name}, perhaps those that an earlier one added`) : lost(`deletes rows of ${table.name}`) : isUsed(table.bare) ? lost(`drops ${table.name}, which holds rows that the base branch's code uses`) : [];
	});
}
function drift(text, detail = "") {
	return {
		question: "schema",
		level: "fail",
		text: `After this change, ${text}.`,
		detail: detail + "A deployed database does not run a migration again. If this change edits one that has been applied, put the edit into a new one."
	};
}
function schemaDrift(upgraded, fresh, ofTests) {
	let all = differences(upgraded, fresh).filter(({ label }) => !ofTests.some((each) => each.label === label)), wholeTables = new Set(all.flatMap(({ from, to }) => !(from && to) && (from ?? to)?.kind === "table" ? (from ?? to)?.table : []));
	return all.flatMap(({ label, from, to }) => {
		let { kind, table } = from ?? to ?? {};
		if (kind !== "table" && wholeTables.has(table)) return [];
		if (!from) return drift(`a deployed database would lack ${label}, which a new one has`);
		if (!to) return drift(`a deployed database would keep ${label}, which a new one lacks`);
		let both = `Deployed: ${withoutLayout(from.definition)}
New: ${withoutLayout(to.definition)}
`;
		return drift(`a deployed database and a new one would differ in ${label}`, both);
	});
}
function figuresOf(contents) {
	return new Map(contents.flatMap(({ name, rows, columns }) => [[name, rows], ...columns.filter(({ type }) => !/^(time|uuid)/.test(type)).map((each) => [`${name}.${each.name}`, each.digest])]));
}
async function rowDrift(all, isTouched, anew) {
	let tables = all.upgraded.filter(({ bare }) => !bookkeeping.test(bare) && !isTouched(bare)), [then, upgraded, fresh] = [
		figuresOf(all.migrated),
		figuresOf(tables),
		figuresOf(all.fresh)
	], keys = [...upgraded].flatMap(([key, figure]) => then.get(key) === figure && (fresh.get(key) ?? figure) !== figure ? key : []);
	for (let version of ["head", "base"]) {
		let again = keys.length ? figuresOf(await anew(version)) : fresh;
		keys = keys.filter((key) => again.get(key) === fresh.get(key) == (version === "head"));
	}
	return tables.flatMap(({ name, rows, columns }) => {
		let column = columns.find((each) => keys.includes(`${name}.${each.name}`)), inNew = count(fresh.get(name) ?? 0, "row");
		return keys.includes(name) ? drift(`a new database has ${inNew} in ${name}, and a deployed one would have ${rows}`) : column ? drift(`a deployed database and a new one would hold different values in ${name}.${column.name}`) : [];
	});
}
// src/kinds/suites/migration/frozen-rows.ts
async function frozenRows(url, changes, contents, ofApp, level) {
	let findings = [], updated = new Set(ofApp.flatMap(tablesUpdated));
	for (let { to } of changes) {
		let table = contents.find(({ bare }) => bare === to?.table);
		if (!table || to?.kind !== "constraint" || !/^CHECK .* NOT VALID$/s.test(to.definition)) continue;
		let validate = `BEGIN; ALTER TABLE ${table.qualified} VALIDATE CONSTRAINT ${identifier(to.name)}; ROLLBACK`;
		await query(url, validate).catch(codeOf) === "23514" && findings.push({
			question: "oldCode",
			level: updated.has(table.bare) ? level : "note",
			text: `After this change's migration, rows of ${table.name} that exist break the check ${to.name}, so every update of them would fail.`,
			detail: "Mend those rows before you add the check. NOT VALID skips them only until they are next written."
		});
	}
	return findings;
}
// src/kinds/services/postgres/replay/connection.ts
const builtIn = (oid) => oid < 16384 ? oid : 0;
var Connection = class Connection {
	#client;
	#signal;
	#abort = () => void this.close();
	constructor(client, signal) {
		this.#client = client, this.#signal = signal, signal.addEventListener("abort", this.#abort);
	}
	static async open(url, signal) {
		return signal.throwIfAborted(), new Connection(await connect(new URL(url), 0), signal);
	}
	#ask(send, input) {
		let answer = {
			rows: [],
			columns: ""
		}, nothing = () => {};
		return new Promise((resolve, reject) => {
			let query = {
				submit(wire) {
					wire.stream.cork(), send(wire, answer), wire.stream.uncork();
				},
				handleRowDescription({ fields }) {
					answer.columns = fields.map((each) => [
						each.name,
						builtIn(each.dataTypeID),
						each.dataTypeModifier
					]).join();
				},
				handleDataRow: ({ fields }) => answer.rows.length < 20 && answer.rows.push(fields),
				handleCopyInResponse(wire) {
					input && wire.sendCopyFromChunk(input), wire.endCopyFrom();
				},
				handleError: (error) => {
					let { code, message = "", constraint, severity } = error;
					!code || !severity ? reject(this.#signal.reason ?? error) : resolve({
						...answer,
						error: {
							code,
							message,
							constraint
						}
					});
				},
				handleReadyForQuery: () => resolve(answer),
				handleCommandComplete: nothing,
				handleEmptyQuery: nothing,
				handleCopyData: nothing
			};
			this.#client.query(query);
		});
	}
	send({ text, parameters, types = [], input }) {
		return this.#ask((wire) => {
			if (!parameters?.length) return wire.query(text);
			wire.parse({
				text,
				types: types.map(builtIn)
			}), wire.bind({ values: parameters }), wire.describe({ type: "P" }), wire.execute({}), wire.sync();
		}, input);
	}
	describe({ text, types = [] }) {
		return this.#ask((wire, answer) => {
			wire.removeAllListeners("parameterDescription").once("parameterDescription", ({ dataTypeIDs }) => {
				answer.types = dataTypeIDs;
			}), wire.parse({
				text,
				types: types.map(builtIn)
			}), wire.describe({ type: "S" }), wire.sync();
		});
	}
	async close() {
		this.#signal.removeEventListener("abort", this.#abort), await this.#client.end().catch(() => {});
	}
};
function greetingOf({ user, settings }) {
	let { options = "", application_name: _, client_encoding: __, ...named } = settings, flags = [...options.matchAll(/(?:-c\s*|--)([\w.]+)=(\S+)/g)].map(([, name = "", value = ""]) => [name, value]);
	return [...[...Object.entries(named), ...flags].map((pair) => `SELECT set_config(${pair.map(literal)}, false)`), ...user.match(ownName) ? [] : [`SET ROLE ${identifier(user)}`]].map((text) => ({ text }));
}
function lenient({ text, shape }) {
	let [, list, rest = ""] = /^truncate (?:table )?(.*?)( restart identity)?(?: continue identity)?(?: cascade| restrict)?$/.exec(shape) ?? [], present = `SELECT string_agg(to_regclass(name)::text, ',') FROM unnest(ARRAY[${list?.split(",").map((name) => literal(name.replace("only ", "").trim()))}]) name`;
	return `DO $worldgate$ BEGIN EXECUTE ${list ? `'TRUNCATE ' || (${present}) || '${rest} CASCADE'` : literal(text)}; EXCEPTION WHEN OTHERS THEN NULL; END $worldgate$`;
}
var Player = class {
	ids;
	database;
	#signal;
	#settings = new Map();
	#connection;
	#inForce = "";
	constructor(database, signal, ids = new Map()) {
		this.database = database, this.#signal = signal, this.ids = ids;
	}
	get connection() {
		return this.#connection ??= Connection.open(this.database.url, this.#signal), this.#connection;
	}
	async sql(text) {
		return (await this.connection).send({ text });
	}
	#settingsOf(session) {
		let settings = this.#settings.get(session) ?? new Map(greetingOf(session).map((each) => [each.text, each]));
		return this.#settings.set(session, settings), settings;
	}
	async begin({ session, end }) {
		let settings = this.#settingsOf(session), wanted = [...settings.keys()].join();
		if (wanted !== this.#inForce) {
			await this.sql("DISCARD ALL");
			for (let each of settings.values()) await (await this.connection).send(each);
			this.#inForce = wanted;
		}
		end && await this.sql("BEGIN");
	}
	#text(text) {
		let { name, role } = this.database;
		return text.replace(uuid, (id) => this.ids.get(id) ?? id).replace(ownName, (_, at) => /database\s+"?$/i.test(text.slice(Math.max(0, at - 20), at)) ? name : role);
	}
	#value(value) {
		if (typeof value == "string") return this.#text(value);
		let id = value?.length === 16 && this.ids.get(idsIn(value)[0] ?? "");
		return id ? Buffer.from(id.replaceAll("-", ""), "hex") : value;
	}
	async send(step) {
		let { kind, parameters, types, input, session, made = [] } = step, text = this.#text(kind === "cleanup" && !parameters?.length ? lenient(step) : step.text), request = {
			text,
			parameters: parameters?.map((each) => this.#value(each)),
			types,
			input
		}, answer = await (await this.connection).send(request);
		for (let [id, row, column, nth] of made) {
			let now = answer.rows[row]?.[column]?.match(uuid)?.[nth];
			now && this.ids.set(id, now);
		}
		if (kind === "setting" && !answer.error) {
			let settings = this.#settingsOf(session), key = `${text} ${request.parameters}`;
			settings.delete(key), settings.set(key, request);
			for (let [oldest] of settings) settings.size > 100 && settings.delete(oldest);
			this.#inForce = [...settings.keys()].join();
		}
		return answer;
	}
	async play(transaction) {
		let refusal;
		await this.begin(transaction);
		for (let step of transaction.steps) {
			let { error } = await this.send(step);
			step.failed || (refusal ??= error);
		}
		return transaction.end ? (await this.sql(transaction.end)).error ?? refusal : refusal;
	}
	async disconnect() {
		let connection = this.#connection;
		this.#connection = void 0, this.#inForce = "", await (await connection?.catch(() => void 0))?.close();
	}
};
// src/kinds/suites/migration/old-code.ts
async function replay(comparison, { segments, moments, old, upgraded, signal }) {
	let kept = new Map(), playerOn = async ({ template }, known) => {
		let database = template.sibling();
		return await database.create(template), new Player(database, signal, new Map(known));
	}, keep = async (player, segment, before) => {
		for (let moment of moments.filter((each) => each.segment === segment && each.before === before)) {
			await player.disconnect();
			let copy = await playerOn({ template: player.database }, player.ids), { session } = before ?? moment.cause;
			moment.steps.length && await copy.play({
				session,
				steps: moment.steps,
				end: "commit"
			}).finally(() => copy.disconnect()) || kept.set(moment, {
				template: copy.database,
				created: old.seeded.created
			});
		}
	};
	for (let segment of segments) {
		let from = segment.seeded ? "seeded" : "migrated", sides = {
			old: await playerOn(old[from], old.ids),
			migrated: await playerOn(upgraded[from], old.ids)
		};
		try {
			comparison.startOver();
			for (let transaction of segment.transactions) await keep(sides.old, segment, transaction), await comparison.play(transaction, sides);
			await keep(sides.old, segment, void 0), await comparison.describeRest(segment.transactions, sides);
		} finally {
			await Promise.all([sides.old.disconnect(), sides.migrated.disconnect()]);
		}
		if (segment !== segments.at(-1)) for (let { database } of Object.values(sides)) await database.drop();
	}
	return kept;
}
// src/kinds/suites/migration/trial.ts
function ownWork(statements) {
	return transactionsOf(statements.filter(({ session }) => session.own)).flatMap((each) => {
		let steps = each.steps.filter(({ kind, failed }) => kind !== "outside" && (each.end || !failed));
		return steps.length && !(each.end && steps.at(-1)?.failed) ? {
			...each,
			steps
		} : [];
	});
}
var TrialDatabase = class TrialDatabase {
	stack;
	postgres;
	empty;
	constructor(stack, postgres, empty) {
		this.stack = stack, this.postgres = postgres, this.empty = empty;
	}
	static async on(stack) {
		let postgres = asPostgres(stack.service("postgres"));
		if (!postgres) throw new Halt("broken", "the migration check needs worldgate's Postgres");
		return new TrialDatabase(stack, postgres, await postgres.keep());
	}
	async state() {
		let { url } = this.postgres.database, [schema, contents] = await Promise.all([readSchema(url), readContents(url)]);
		return {
			schema,
			contents
		};
	}
	async anew(build) {
		return await this.postgres.restore(this.empty), await this.stack.migrate(build), this.state();
	}
	#orHalt(work) {
		return work.catch((error) => {
			if (this.stack.ctx.signal.throwIfAborted(), error instanceof Halt) return error;
			throw error;
		});
	}
	async migrate(build) {
		let { stack } = this, recorder = new Recorder(), refused, stop = stack.events.listen((event) => {
			recorder.hear(event), event.kind === "statement" && event.error && (refused && event.error.startsWith("current transaction is aborted") || (refused = {
				text: event.text,
				error: event.error
			}));
		}), halt = await this.#orHalt(stack.migrate(build)).finally(stop), transactions = ownWork(recorder.recording().migration);
		if (!(halt instanceof Halt)) return { transactions };
		let [ended = "", ...log] = halt.message.split("\n");
		return {
			transactions,
			failure: {
				error: refused?.error ?? ended.replace(/^the migration/, "it"),
				statement: refused?.text,
				log: log.join("\n")
			}
		};
	}
	async withPlayer(transactions, work, ids) {
		let admitted = [];
		for (let each of transactions) {
			let steps = [];
			for (let step of each.steps) steps.push({
				...step,
				text: await this.postgres.admit(step.text) ?? step.text
			});
			admitted.push({
				...each,
				steps
			});
		}
		let player = new Player(this.postgres.database, this.stack.ctx.signal, ids);
		return work(player, admitted).finally(() => player.disconnect());
	}
	async #play(statements, ids) {
		return await this.withPlayer(ownWork(statements), async (player, transactions) => {
			for (let each of transactions) if (await player.play(each)) throw new Halt("broken", "it was refused");
		}, ids), statements.length > 0;
	}
	async #make(run, ids) {
		let { postgres } = this;
		await postgres.restore(this.empty), await run("migration");
		let [unseeded, migrated] = [await this.state(), await postgres.keep()];
		return {
			migrated,
			unseeded,
			seeded: await run("seed") ? await postgres.keep() : migrated,
			ids
		};
	}
	async makeBase(recording, base) {
		let { stack } = this, ids = new Map(), played = recording.hasData && await this.#orHalt(this.#make((part) => this.#play(recording[part], ids), ids));
		if (played && !(played instanceof Halt)) return played;
		stack.ctx.log("make the base's data with its own commands");
		let build = await base();
		return this.#make((part) => part === "seed" ? stack.seed(build) : stack.migrate(build), new Map());
	}
};
const mends = [
	[/^(42703|42P01|3F000)$/, "Add the new name first and keep the old one. Drop it in a later release, once no running code uses it."],
	[/^23502$/, "Give the column a default, or make it required in a later release, once all running code sets it."],
	[/^23/, "Release code that obeys the constraint first, and add the constraint in a later release."],
	[/^(42P10|42704)$/, "Keep the old constraint or index until no running code relies on it."],
	[/^(42883|42804|22)/, "Add a column of the new type beside the old one, move the code over, and drop the old one in a later release."],
	[/^0A000$/, "A connection that prepared it before the migration will fail. Name the columns instead of *, in an earlier release."]
];
function causeOf({ suite, test }) {
	return suite ? test ? `the test "${test}" of the suite ${suite}` : `the suite ${suite}` : "the app, outside any suite";
}
function failureFinding({ error, statement, log }, rows) {
	let text = `This change's migration fails on the base branch's data: ${error.replace(/\.$/, "")}.`, mend = `It ran on ${rows}.
Fill or mend the rows that exist in the same migration, before the step that needs it.`;
	return {
		question: "rows",
		level: "fail",
		text,
		statement,
		detail: withDetail(mend, statement ? void 0 : log)
	};
}
function breakFinding({ step, error }, level) {
	let [statement, cause] = [step.text, `Caused by ${causeOf(step)}.`];
	if (!step.session.ofApp) return {
		question: "oldCode",
		level: "note",
		text: `A statement that the base branch's tests send themselves fails after this change's migration: ${error.message}.`,
		statement,
		detail: `${cause} No deploy runs that code.`
	};
	let mend = mends.find(([code]) => code.test(error.code))?.[1] ?? "Release code that works on both schemas first, and migrate in a later release.";
	return {
		question: "oldCode",
		level,
		text: `The base branch's code fails after this change's migration: ${error.message}.`,
		statement,
		detail: `${cause}
${mend}`
	};
}
function admissionFinding({ step, error }) {
	let text = `After this change's migration, the database takes a write that ${error.constraint} used to refuse.`, detail = `Caused by ${causeOf(step)}. The base branch's code may rely on that refusal.`;
	return {
		question: "data",
		level: "note",
		text,
		statement: step.text,
		detail
	};
}
const lockWords = {
	rewrite: (tables) => [`rewrites ${tables}, which blocks reads and writes until every row is copied`, "Add a new column, fill it in batches, and drop the old one in a later release."],
	scan: (tables, blocks) => [`scans ${tables} while it blocks ${blocks}`, "Build indexes CONCURRENTLY, add constraints as NOT VALID, and validate them or fill columns in a later transaction."],
	"no-timeout": (tables, blocks) => [`locks ${tables} with no timeout, so behind a long transaction ${blocks} would wait too`, "Set lock_timeout first, as in SET lock_timeout = '5s'."]
};
function lockFindings(all, level) {
	return Object.entries(lockWords).flatMap(([kind, words]) => {
		let own = all.filter((each) => each.kind === kind), names = own.map(({ table }) => `"${table}"`), [text, detail] = words(`the table${own.length > 1 ? "s" : ""} ${few(names, 8)}`, own.some(({ blocks }) => blocks === "writes") ? "writes" : "reads and writes"), finding = {
			question: "locks",
			level,
			text: `This change's migration ${text}.`,
			detail
		};
		return own[0] ? {
			...finding,
			statement: own[0].statement
		} : [];
	});
}
function untestedDrops(changes, isUsed) {
	let gone = changes.flatMap(({ label, from, to }) => from && !to ? {
		...from,
		label
	} : []), tables = gone.filter(({ kind }) => kind === "table"), columns = gone.filter(({ kind, table }) => kind === "column" && !tables.some((each) => each.table === table)), labels = [...tables.filter(({ table }) => !isUsed(table)), ...columns.filter(({ table, name }) => !isUsed(table, name))].map(({ label }) => label), text = `This change's migration drops ${few(labels, 10)}, which no test used, so nothing shows that the running code can do without.`;
	return labels.length ? [{
		question: "data",
		level: "note",
		text
	}] : [];
}
// src/kinds/suites/migration/check.ts
const unchanged = () => new Excuse("migration", "This change's migrations do what the base branch's did."), NO_LIST = "\"app.migrate\" does not learn from the database which migrations it has applied, so it cannot be tried on a deployed one. Use a tool that keeps that list in the database, or remove this suite.", KEEPS_NO_LIST = {
	outcome: "empty",
	reason: NO_LIST,
	cases: [],
	highlights: [NO_LIST]
}, tablesChangedBy = (shape) => [...tablesWritten(shape), ...tablesDeletedFrom(shape)];
function shapesOf(steps) {
	let shapes = steps.filter(isAboutData).flatMap(({ shape, text }) => shape.startsWith("do ") ? shapesWithin(text).filter((each) => tablesChangedBy(each).length) : shape);
	return [...new Set(shapes)];
}
async function failsInBaseToo(trial, change, data, statement = "") {
	return change.recording.migration.some(({ text }) => withoutLayout(text) === withoutLayout(statement)) ? (await trial.postgres.restore(data.seeded), (await trial.migrate(await change.base())).failure !== void 0) : !1;
}
async function check(trial, change) {
	let { recording, head } = change, { postgres } = trial, { signal, log, redact } = trial.stack.ctx;
	log("try the migration on the base's data");
	let data = await trial.makeBase(recording, change.base), before = await trial.state(), upgrade = await trial.migrate(head);
	if (upgrade.failure) {
		if (await failsInBaseToo(trial, change, data, upgrade.failure.statement)) return KEEPS_NO_LIST;
		let failure = failureFinding(upgrade.failure, "the base branch's database, before any test"), { cases, ...judged } = judge([failure], void 0, redact), highlights = ["Nothing more could be checked, as the migration failed."];
		return {
			...judged,
			highlights,
			cases: cases.filter(({ status }) => status === "failed")
		};
	}
	let [after, seeded] = [await trial.state(), await postgres.keep()], fresh = await trial.anew(head);
	if (!upgrade.transactions.length && after.schema.size && !fresh.schema.size) return KEEPS_NO_LIST;
	let segments = segmentsOf(recording, change.suite), upgraded = {
		seeded,
		migrated: data.seeded !== data.migrated && segments.some((each) => !each.seeded) ? await postgres.keep() : seeded
	}, ofBase = new Set(stepsOf(ownWork(recording.migration)).map(({ text }) => withoutLayout(text))), isKnown = ({ text }) => ofBase.has(withoutLayout(text)), steps = stepsOf(upgrade.transactions), news = steps.filter((step) => (step.kind !== "query" || isAboutData(step)) && !isKnown(step)).filter(({ shape }) => ![...wordsIn(shape)].some((word) => bookkeeping.test(word))), changes = differences(before.schema, after.schema), named = new Set(steps.flatMap(({ text }) => shapesWithin(text)).flatMap((shape) => [...wordsIn(shape)])), driftOf = (from, to) => schemaDrift(to.schema, fresh.schema, differences(data.unseeded.schema, from.schema)), ofRows = await rowDrift({
		migrated: data.unseeded.contents,
		upgraded: after.contents,
		fresh: fresh.contents
	}, (table) => named.has(table), async (version) => (await trial.anew(version === "head" ? head : await change.base())).contents);
	if (isDeepStrictEqual(figuresOf(before.contents), figuresOf(after.contents)) && ![
		changes,
		driftOf(before, after),
		ofRows,
		news
	].some(({ length }) => length)) throw unchanged();
	log("play the base's statements on both schemas");
	let all = before.contents.map(({ bare }) => bare).filter((table) => !bookkeeping.test(table)), changed = new Set([...changes.flatMap(({ from, to }) => (from ?? to)?.table ?? []), ...news.flatMap(({ text }) => shapesWithin(text)).flatMap(tablesChangedBy)]), concerned = all.filter((table) => changed.has(table) || named.has(table)), mayReachAny = changes.some(({ from }) => from && !from.table) || news.some(({ shape }) => isCall(shape) || /^(do|alter sequence)\b/.test(shape)), moments = momentsOf(segments, {
		concerned,
		all
	}, mayReachAny), constraints = changes.flatMap(({ to }) => to?.kind === "constraint" || to?.kind === "index" ? to.name : []), comparison = new SideBySide(new Set(constraints)), kept = await replay(comparison, {
		segments,
		moments,
		old: data,
		upgraded,
		signal
	}), breaks = [...comparison.breaks.values()], ofApp = (some) => shapesOf(some.filter(({ session }) => session.ofApp)), sent = ofApp(segments.flatMap(({ transactions }) => stepsOf(transactions))), broken = ofApp(breaks.map(({ step }) => step)), isUsed = (table, column) => (column ? broken : sent).map(wordsIn).some((words) => words.has(table) && words.has(column ?? table)), compare = async (from, to, { transactions }, url) => {
		let context = {
			migrated: data.unseeded.contents,
			isUsed,
			statements: shapesOf(stepsOf(transactions))
		}, frozen = await frozenRows(url, changes, to.contents, sent, change.oldCode);
		return [
			...lossesBetween(from.contents, to.contents, context),
			...frozen,
			...driftOf(from, to)
		];
	}, findings = [...await compare(before, after, upgrade, seeded.template.url), ...ofRows], states = [before];
	for (let [moment, copy] of kept) {
		await postgres.restore(copy);
		let then = await trial.state();
		states.push(then);
		let attempt = await trial.migrate(head);
		if (attempt.failure) {
			findings.push(failureFinding(attempt.failure, `rows that were written by ${causeOf(moment.cause)}`), unproved("data", "Lost data could not be looked for in the rows on which the migration failed."));
			break;
		}
		findings.push(...await compare(then, await trial.state(), attempt, postgres.database.url));
	}
	await postgres.restore(data.seeded);
	let isRoutine = (step) => isKnown(step) && /\b(if (not )?exists|or replace)\b/i.test(step.text), locks = await trial.withPlayer(upgrade.transactions, (player, admitted) => watchLocks(player, admitted, isRoutine)).then((blockings) => lockFindings(blockings, change.locks)).catch((error) => [unproved("locks", `The migration's locks could not be watched: ${messageOf(error)}.`)]);
	return signal.throwIfAborted(), findings.push(...breaks.map((each) => breakFinding(each, change.oldCode)), ...locks, ...untestedDrops(changes, isUsed), ...[...comparison.admitted.values()].map(admissionFinding)), conclude(findings, change, {
		tables: all.filter((table) => changed.has(table)),
		states,
		judged: comparison.judged.size,
		isBroken: breaks.some(({ step }) => step.session.ofApp)
	}, redact);
}
function conclude(findings, { recording, suite }, { tables, states, judged, isBroken }, redact) {
	let filled = states.flatMap(({ contents }) => contents.flatMap(({ bare, rows }) => rows ? bare : [])), empty = tables.filter((table) => !filled.includes(table)), hasRows = !empty.length || empty.length < tables.length;
	if (empty.length) {
		let text = `This change's migration changes ${few(empty, 10)}, which had no rows, so nothing shows that it works on existing data. Add rows in "app.seed" or in a test.`;
		for (let question of ["rows", "data"]) findings.push({
			question,
			level: hasRows ? "note" : "unproved",
			text
		});
	}
	if (recording.leftOut) {
		let text = `The base branch's tests sent more than ${MOST_SUITES >> 20} MiB of SQL, so the check took a sample, and left out ${count(recording.leftOut, "statement")}.`;
		findings.push({
			question: "data",
			level: "note",
			text
		});
	}
	if (!judged) {
		let text = `${suite ? `The base branch's suite ${suite}` : "The base branch's tests"} caused no statement that reads or writes a table, so nothing shows that its code works on the new schema.`;
		return judge([...findings, unproved("oldCode", text)], void 0, redact);
	}
	let migration = hasRows ? "This change's migration runs on the base branch's data" : NO_ROWS, oldCode = isBroken ? "but the base branch's code fails on the new schema, so the deploy needs downtime" : `and the base branch's code works on the new schema, as far as ${count(judged, "distinct statement")} can show`;
	return judge(findings, `${migration}, ${oldCode}.`, redact);
}
// src/kinds/strategies/migration.ts
function recordingOf(stack) {
	let results = stack.runs.map(({ suite, cases }) => ({
		name: suite,
		cases
	}));
	return asPostgres(stack.service("postgres"))?.recorder?.recording(results);
}
function recorded({ plan, out, leg }, commit) {
	let ours = (commit && plan.baseline?.records[leg.world] === commit && findRecord(out, leg.world, commit)?.legs || []).filter(({ fixture, model }) => fixture === leg.fixture && model === leg.model);
	return merged(ours.flatMap(({ recording }) => recording && unpack(recording) || []));
}
async function recordSuites(base, build, only) {
	let { fixture } = base.checkout, { world } = base.ctx, suites = fixture.suites.filter((each) => each.kind !== "migration" && !each.redeploy && runsIn(each, fixture, world) && (only ? each.name === only : each.policy !== "release"));
	await base.deploy(build, { migrate: !1 });
	for (let [index, suite] of suites.entries()) index && suite.fresh && await base.reset(), await base.test(suite, {
		label: `${suite.name}.base`,
		shard: {
			index: 1,
			count: 1
		}
	});
	await base.stop();
}
async function checkAgainst(stack, version, label, options, known, own) {
	let head = stack.deployment?.build;
	if (!head) throw Error("Nothing has been deployed.");
	known || stack.ctx.log("the base branch has no record of its SQL, so install it and run its tests");
	let other = await stack.open(known ? void 0 : version, label), trial = await TrialDatabase.on(other);
	if (known) return check(trial, {
		...options,
		recording: known,
		head,
		base: () => other.build(version)
	});
	let build = await (async () => {
		let built = await other.build();
		if (await other.migrate(built), recordingOf(other)?.digest === own.digest) throw unchanged();
		return await recordSuites(other, built, options.suite), built;
	})().catch((error) => {
		let { unconfigured, fixture } = other.checkout;
		throw ofOldVersion(error, unconfigured ? fixture.file : void 0, "migration");
	}), recording = recordingOf(other);
	if (!recording) throw Error("The base was not recorded.");
	return check(trial, {
		...options,
		recording,
		head,
		base: async () => build
	});
}
async function onlyAddsCheck({ checkout, fixture }, base) {
	return basename(fixture.file) !== "e2e.json" || !(await changedSince(base, checkout)).every((path) => /^\.github\/|(^|\/)(\.gitignore|e2e\.json|matrix\.json)$/.test(path)) ? !1 : await askGit([
		"ls-tree",
		base,
		"--",
		fixture.file
	], { cwd: checkout }) === "";
}
async function againstBase(stack, label, options) {
	let { ctx } = stack, own = recordingOf(stack);
	if (!own?.migration.length && own?.hasData !== !1) throw new Halt("empty", "The migration sent no statement through worldgate's proxy, so it cannot be checked. It must connect to DATABASE_URL.");
	let stored = recorded(ctx, ctx.plan.base);
	if (stored?.digest === own.digest) throw unchanged();
	let known = stored?.suites.length ? stored : void 0, old = await oldVersionOf(ctx, {
		from: { ref: "base" },
		breaks: options.breaks
	}).catch((error) => {
		throw error instanceof Excuse ? new Excuse("migration", error.message.charAt(0).toUpperCase() + error.message.slice(1)) : error;
	});
	if (!known && old.version.ref && await onlyAddsCheck(ctx, old.version.ref)) throw unchanged();
	let judged = await checkAgainst(stack, old.version, label, options, known, own);
	return judged.outcome === "failed" && noteHowToDeclare(ctx, old), judged;
}
export { TrialDatabase as i, recordingOf as n, check as r, againstBase as t };
