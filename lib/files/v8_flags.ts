/** The environment that gives a child Deno some V8 flags. The user's own come last, and so win. */
export function withV8Flags(...flags: string[]): { DENO_V8_FLAGS: string } {
  return { DENO_V8_FLAGS: [...flags, Deno.env.get("DENO_V8_FLAGS")].filter(Boolean).join() };
}
