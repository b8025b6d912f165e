// Right up to limit 3. It uses the judge's files, and must close the one that it writes.
import java.io.*;

class Main {
  static int[] sizes = new int[3];
  static boolean[][] seen = new boolean[4][4];
  static boolean[] possible = new boolean[4];

  static void search(int[] levels) {
    if (seen[levels[0]][levels[1]]) return;
    seen[levels[0]][levels[1]] = true;
    if (levels[0] == 0) possible[levels[2]] = true;
    for (int x = 0; x < 3; ++x) {
      for (int y = 0; y < 3; ++y) {
        if (x == y) continue;
        int[] next = levels.clone();
        int poured = Math.min(levels[x], sizes[y] - levels[y]);
        next[x] -= poured;
        next[y] += poured;
        search(next);
      }
    }
  }

  public static void main(String[] arguments) throws IOException {
    String[] words = new BufferedReader(new FileReader("milk3.in")).readLine().split(" ");
    for (int i = 0; i < 3; ++i) sizes[i] = Integer.parseInt(words[i]);
    search(new int[] {0, 0, sizes[2]});
    PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter("milk3.out")));
    int printed = 0;
    for (int amount = 0; amount <= sizes[2]; ++amount) {
      if (!possible[amount]) continue;
      if (printed > 0) out.print(' ');
      out.print(amount);
      printed += 1;
    }
    out.println();
    out.close();
  }
}
