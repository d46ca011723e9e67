import type * as z from "zod";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** Environment variables or HTTP headers. */
export type Env = Readonly<Record<string, string>>;

export type Milliseconds = number;

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** What a schema gives. What worldgate stores is declared once, as the schema that reads it back. */
export type Parsed<Schema extends z.ZodType> = Frozen<z.output<Schema>>;
