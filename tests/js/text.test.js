import { spans, text } from "../../static/js/model/text.js";
import english from "../../static/messages/en.js";
import { equal, ok, throws } from "./support.js";

function sourceIn(folder) {
  return [...Deno.readDirSync(folder)].map(({ name, isDirectory }) =>
    isDirectory ? sourceIn(`${folder}/${name}`) : Deno.readTextFileSync(`${folder}/${name}`)
  ).join("\n");
}

Deno.test("numbers are grouped and words agree with them", () => {
  equal(text("counter.cells", { visited: 12345, deadEnds: 1 }), "12,345 visited · 1 dead end");
  equal(text("counter.cells", { visited: 0, deadEnds: 0 }), "0 visited · 0 dead ends");
});

Deno.test("a value is never read as notation", () => {
  const reason = "**{reason}**";
  equal(spans("notice.refused", { reason }).at(-1), { text: ` ${reason}.`, bold: false });
});

Deno.test("a missing key or value is an error, not a blank", () => {
  throws(() => text("no.such.key"), /no\.such\.key/);
  throws(() => text("counter.step", { step: 1 }), /steps/);
});

Deno.test("every key that the scripts spell out is in the catalogue", () => {
  const groups = [...new Set(Object.keys(english).map((key) => key.split(/[.:]/)[0]))].join("|");
  const used = sourceIn("static/js").match(new RegExp(`(?<=")(${groups})\\.[\\w.]+(?=")`, "g"));
  ok(used.length > 20);
  // Some are the first part of several keys.
  const known = (key) => Object.keys(english).some((other) => `${other}.`.startsWith(`${key}.`));
  equal(used.filter((key) => !known(key)), []);
});
