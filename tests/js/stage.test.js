import { Camera } from "../../static/js/paint/camera.js";
import { framePanes, paintPanes } from "../../static/js/paint/panes.js";
import { equal } from "./support.js";

/** Three discs in a line, which is no grid. */
function stageOfDiscs(painted) {
  return {
    extent: { width: 7.5, height: 2 },
    margins: () => ({ left: 8, top: 8 }),
    paint: (_, { x, y, scale }, { rings }) => painted.push([x, y, scale, rings]),
    spots: {
      boxOf: ([disc]) => disc < 3 ? { left: 2.5 * disc, top: 0, width: 2, height: 2 } : null,
    },
  };
}

Deno.test("a stage that is no grid is fitted, painted, pointed at and brought into view", () => {
  const [painted, located, camera] = [[], [], new Camera()];
  const panes = [{ stage: stageOfDiscs(painted) }];
  const { tiles } = framePanes(camera, panes, 316, 216, 2);
  const sheet = { context: new Proxy({}, { get: () => () => {} }), ratio: 2 };
  const paintOver = (_, locate) => located.push(locate([1]), locate([3]));
  paintPanes(sheet, camera, tiles, panes, [], ["a ring"], paintOver);
  equal(painted, [[8, 68, 40, ["a ring"]]]);
  equal(located, [{ x: 296, y: 216, side: 160 }, null]);
  equal(camera.toStage({ x: 148, y: 108 }), { x: 3.5, y: 1 });

  camera.zoom(2, 8, 108);
  camera.reveal(panes[0].stage.spots.boxOf([2]));
  equal(camera.toCanvas({ x: 6, y: 1 }), { x: 158, y: 108 });
});
