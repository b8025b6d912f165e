// Right up to limit 6. It clears its set between cases, and remembers its answers.
const seen = new Set();
const memo = new Map();

function fewestPours(sizes) {
  seen.clear();
  const queue = [[sizes[0], 0, 0, 0]];
  for (const now of queue) {
    let halves = 0;
    for (let i = 0; i < 3; ++i) halves += now[i] * 2 === sizes[0];
    if (halves === 2) return now[3];
    for (let x = 0; x < 3; ++x) {
      for (let y = 0; y < 3; ++y) {
        const poured = Math.min(now[x], sizes[y] - now[y]);
        const next = now.slice();
        next[x] -= poured;
        next[y] += poured;
        next[3] += 1;
        const key = next[1] * 6 + next[2];
        if (seen.has(key)) continue;
        seen.add(key);
        queue.push(next);
      }
    }
  }
  return -1;
}

for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
  const [s, a, b] = line.split(" ").map(Number);
  if (s === 0) break;
  const key = s * 4 + Math.min(a, b);
  if (!memo.has(key)) memo.set(key, fewestPours([s, a, b]));
  console.log(memo.get(key) < 0 ? "NO" : String(memo.get(key)));
}
