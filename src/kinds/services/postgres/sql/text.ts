// Just enough of PostgreSQL's lexical rules to tell code from comments and constants.

const token = new RegExp(
  [
    /(?<comment>--[^\n]*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?<constant>[eE]'(?:[^'\\]+|\\[\s\S]|'')*'?|'(?:[^']+|'')*'?|\$(?<tag>[A-Za-z_]\w*|)\$[\s\S]*?(?:\$\k<tag>\$|$)|\d[\d.]*)/,
    /(?<word>"(?:[^"]+|"")*"?|[A-Za-z_\x80-\uffff][\w$\x80-\uffff]*|\$\d+)/,
    /[;()]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** The same for statements that differ only in constants, comments, spacing and the case of keywords. */
export function shapeOf(sql: string): string {
  return sql
    .replace(token, (text, comment, constant) =>
      comment ? " " : constant ? "?" : text[0] === '"' ? text : text.toLowerCase(),
    )
    .replace(/\s+/g, " ")
    .replace(/[; ]+$|^ /g, "");
}

/** The statements of a text, as the server would take them apart. */
export function statementsIn(sql: string): string[] {
  const found: string[] = [];
  let start = 0;
  let depth = 0;
  // The body of BEGIN ATOMIC holds semicolons, and its END must be told from that of a CASE.
  let blocks = 0;
  let previous = "";
  for (const { 0: text, index, groups } of sql.matchAll(token)) {
    if (groups?.comment) continue;
    const word = groups?.word?.toLowerCase() ?? text;
    if (word === "(") depth++;
    else if (word === ")") depth--;
    else if (blocks ? word === "case" : word === "atomic" && previous === "begin") blocks++;
    else if (blocks && word === "end") blocks--;
    else if (word === ";" && depth <= 0 && !blocks) {
      if (previous) found.push(sql.slice(start, index).trim());
      [start, previous] = [index + 1, ""];
      continue;
    }
    previous = word;
  }
  return previous ? [...found, sql.slice(start).trim()] : found;
}

/** The same for statements that differ only in comments and spacing. */
export function withoutLayout(sql: string): string {
  return sql
    .replace(token, (text, comment, _, tag) => {
      if (comment) return " ";
      // A function's body has comments of its own.
      return tag === undefined ? text : ` ${withoutLayout(text.slice(tag.length + 2, -tag.length - 2))} `;
    })
    .replace(/\s+/g, " ")
    .replace(/ ?([(),;=]) ?/g, "$1")
    .replace(/[; ]+$|^ /g, "");
}

/** The shape of a statement, or for a DO block the shapes of the statements in it. */
export function shapesWithin(sql: string): string[] {
  const shape = shapeOf(sql);
  return shape.startsWith("do ") ? statementsIn(withoutLayout(sql)).map(shapeOf) : [shape];
}

/** The strings and numbers that are written into a statement. */
export function constantsIn(sql: string): string[] {
  return [...sql.matchAll(token)].flatMap(({ groups }) => groups?.constant?.replace(/^e?'|'$/gi, "") ?? []);
}
