import { assertEquals, isOutOfReach } from "./assert.ts";

Deno.test("only a failed download lets node:assert stand in", () => {
  const messages = [
    "JSR package manifest for '@std/assert' failed to load. Import 'https://a.test/m.json' failed.",
    "Could not find version of '@std/assert' that matches specified version constraint '^9'",
    'Import "@std/assert" not a dependency and not in import map',
    "Integrity check failed for package.",
  ];
  assertEquals(messages.map((text) => isOutOfReach(new TypeError(text))), [
    true,
    false,
    false,
    false,
  ]);
});
