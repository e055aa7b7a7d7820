const fs = require("fs");
const planck = require("planck");

const level = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
if (level.format !== "scarp-export") throw new Error("this needs the JSON that scarp export writes");
const scale = level.units === "meters" ? 1 : level.pixelsPerMeter;
const vec = ([x, y]) => ({ x: x / scale, y: y / scale });

function shapeOf(part) {
  if (part.type === "circle") return new planck.Circle(part.radius / scale);
  if (part.type === "polygon") return new planck.Polygon(part.points.map(vec));
  if (part.type === "chain") {
    const chain = new planck.Chain(part.points.map(vec), part.loop);
    if (!part.loop) {
      chain.setPrevVertex(vec(part.before));
      chain.setNextVertex(vec(part.after));
    }
    return chain;
  }
  const { x, y, width, height } = part;
  return new planck.Box(width / 2 / scale, height / 2 / scale, vec([x + width / 2, y + height / 2]));
}

const world = new planck.World({ x: level.gravity[0], y: level.gravity[1] });
const ground = world.createBody();
for (const part of [...level.colliders, ...level.walls]) {
  const { friction = 0.6, restitution = 0 } = level.materials.find(({ id }) => id === part.material) ?? {};
  ground.createFixture(shapeOf(part), { friction, restitution });
}

const movers = new Map();
for (const { id, kind, x, y, angle, body, fixtures, density, friction, restitution } of level.objects) {
  const type = body === "dynamic" ? "dynamic" : "static";
  const made = world.createBody({ type, position: vec([x, y]), angle: (angle * Math.PI) / 180 });
  for (const fixture of fixtures) {
    made.createFixture(shapeOf(fixture), { density, friction, restitution, isSensor: body === "sensor" });
  }
  if (kind === "spawn") { // a ball stands in for the character
    made.setDynamic();
    made.setFixedRotation(true);
    made.createFixture(new planck.Circle(10 / level.pixelsPerMeter), { density: 1 });
  }
  if (made.isDynamic() && made.getFixtureList()) movers.set(id, made);
}

for (let step = 0; step < 300; step++) world.step(1 / 60);
for (const [id, body] of movers) {
  const state = body.isAwake() ? "is still moving at" : "rests at";
  console.log(`${id} ${state} ${(body.getPosition().y * scale).toFixed(2)}`);
}
if (movers.size === 0) console.log("the level has no spawn point or dynamic object");
