/** The environment that gives a child Deno these V8 flags, after any of the user's own. */
export function withV8Flags(...flags: string[]): { DENO_V8_FLAGS: string } {
  return { DENO_V8_FLAGS: [Deno.env.get("DENO_V8_FLAGS"), ...flags].filter(Boolean).join() };
}
