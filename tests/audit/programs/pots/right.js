// Right up to limit 3. It numbers the states, to keep its visits in a typed array.
const [a, b, c] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const seen = new Uint8Array(16);
const queue = [];

function push(x, y, route) {
  if (seen[x * 4 + y] === 1) return;
  seen[x * 4 + y] = 1;
  queue.push([x, y, route]);
}

let best = null;
push(0, 0, []);
for (let head = 0; head < queue.length; ++head) {
  const [x, y, route] = queue[head];
  if (x === c || y === c) {
    best = route;
    break;
  }
  const right = Math.min(x, b - y), left = Math.min(y, a - x);
  push(a, y, [...route, "FILL(1)"]);
  push(x, b, [...route, "FILL(2)"]);
  push(0, y, [...route, "DROP(1)"]);
  push(x, 0, [...route, "DROP(2)"]);
  push(x - right, y + right, [...route, "POUR(1,2)"]);
  push(x + left, y - left, [...route, "POUR(2,1)"]);
}
console.log(best ? [best.length, ...best].join("\n") : "impossible");
