export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** Environment variables or HTTP headers. */
export type Env = Readonly<Record<string, string>>;

export type Milliseconds = number;
