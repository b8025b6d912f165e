// Right.
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

for (const line of require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")) {
  const [bottle, first, second] = line.split(" ").map(Number);
  const units = bottle / gcd(first, second);
  if (bottle) console.log(units % 2 ? "NO" : String(units - 1));
}
