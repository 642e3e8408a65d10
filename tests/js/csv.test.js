import { csvOf } from "../../static/js/share/csv.js";
import { equal } from "./support.js";

Deno.test("text stays text in a spreadsheet", () => {
  equal(csvOf([["=1+1", " @a", 'say "a,b"', -1]]), `\ufeff"'=1+1","' @a","say ""a,b""",-1\r\n`);
});
