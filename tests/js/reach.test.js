import { reachOf, siteAddressIn } from "../../static/js/share/reach.js";
import { equal } from "./support.js";

Deno.test("an address tells who can open it", () => {
  const hosts = {
    computer: ["127.0.0.1:8642", "localhost", "[::1]"],
    network: ["192.168.1.20:8642", "10.0.0.4", "172.31.0.1", "laptop.local", "teacher-pc"],
    anyone: ["school.example", "172.32.0.1", "me.github.io", "10.example.org"],
  };
  for (const [reach, names] of Object.entries(hosts)) {
    equal(names.map((name) => reachOf(`http://${name}/`)), names.map(() => reach));
  }
});

Deno.test("an address is read as people type or paste it", () => {
  const typed = [
    " a.example/mazes ",
    "https://a.example/mazes/#scene=abc&v=1",
    "HTTPS://A.example/mazes",
  ];
  equal(typed.map(siteAddressIn), typed.map(() => "https://a.example/mazes/"));
  equal(siteAddressIn("http://a.example/1/index.html"), "http://a.example/1/index.html");
  const wrong = [
    "",
    "my site",
    "mazes",
    "javascript:alert(1)",
    "file:///C:/site/",
    "javascript://a.b/",
  ];
  equal(wrong.map(siteAddressIn), wrong.map(() => null));
});
