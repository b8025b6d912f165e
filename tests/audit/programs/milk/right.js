// Right up to limit 3. It uses the judge's files, and adds to its output a piece at a time.
const fs = require("fs");

const sizes = fs.readFileSync("milk3.in", "utf8").trim().split(" ").map(Number);
const seen = new Set();
const possible = new Uint8Array(4);

function search(levels) {
  const key = levels[0] * 4 + levels[1];
  if (seen.has(key)) return;
  seen.add(key);
  if (levels[0] === 0) possible[levels[2]] = 1;
  for (let x = 0; x < 3; ++x) {
    for (let y = 0; y < 3; ++y) {
      if (x === y) continue;
      const next = levels.slice();
      const poured = Math.min(levels[x], sizes[y] - levels[y]);
      next[x] -= poured;
      next[y] += poured;
      search(next);
    }
  }
}

search([0, 0, sizes[2]]);
fs.writeFileSync("milk3.out", "");
for (let amount = 0; amount < sizes[2]; ++amount) {
  if (possible[amount] === 1) fs.appendFileSync("milk3.out", `${amount} `);
}
fs.appendFileSync("milk3.out", `${sizes[2]}\n`);
